#pragma once

#include "common/games/mars/bot/shortlist.hpp"
#include "common/games/mars/rules/position.hpp"
#include "common/games/mars/rules/state.hpp"

namespace mars {

// For the player who is being asked. `normal` takes the first.
Shortlist shortlist(const Position& position, const Hand& hand, const Draft& draft);

// `easy`: it means well, but misjudges.
Option careless_choice(const Position& position, const Hand& hand, const Draft& draft,
                       game::Random& random);

// prospects.cpp. A guess at the side's chance to win.
float prospects(const Position& position, Side side);

}  // namespace mars
