#pragma once

#include "common/games/mars/rules/position.hpp"
#include "common/games/mars/rules/state.hpp"

namespace mars {

// The only authority on legality. No options: that player may not choose now.
Decision decision(const Content& content, const State& state, Player player);
// The same for the player who is being asked, from what they know.
Decision decision(const Position& position, const Hand& hand, const Draft& draft);

// What must be chosen next, going back aside. None: the draft is complete.
std::optional<Decision> next_step(const Position& position, const Draft& draft);

// What a turn, or orders, may activate next, whoever of a team owns it.
Figures selectable(const Position& position);
Profiles heroes_to_choose(const Position& position, Side side);
Figures recallable(const Position& position);            // M15.21
Figures claimants(const Position& position, Side side);  // M12.3
Figures second_targets(const Position& position);        // M12.17

}  // namespace mars
