#pragma once

// What an activated figure may do (M4.1 and section 11).

#include "common/games/mars/rules/option.hpp"
#include "common/games/mars/rules/position.hpp"

namespace mars {

Decision actions(const Position& position, const Activation& activation);

// The squares that covering fire may begin on, or spread to from those picked (M12.6).
Squares coverable(const Position& position, FigureId figure, Squares picked);
Squares covered_by(const Draft& draft);
inline constexpr int kMostCovered = 3;

// Who would act on that skill, measured from that square.
Orders orders_from(const Position& position, FigureId leader, Skill skill, Square centre);
Squares rally_points(const Position& position, FigureId leader);  // M12.12

// The activation that is under way, or that the draft would begin.
std::optional<Activation> activation_in(const Flow& flow, const Draft& draft);

}  // namespace mars
