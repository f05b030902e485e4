#pragma once

// The parts of a form that depend on which game is picked.

#include "client/desktop/form.hpp"
#include "client/desktop/widgets/canvas.hpp"

namespace desktop {

void pick_game(Canvas& canvas, Form& form);
// For a quick match.
void pick_wanted_side(Canvas& canvas, Rect& area, Form& form);
// At one's own table. Where everyone is on one side, the number of players instead.
void pick_own_side(Canvas& canvas, Rect& area, Form& form, Page page);
// One row: the handicap, or the teams. Aliens has none.
void pick_variant(Canvas& canvas, Rect& area, Form& form);
// The cards of Invaders, the scenario or the mission.
std::optional<Intent> pick_contents(Canvas& canvas, float top, Form& form);

}  // namespace desktop
