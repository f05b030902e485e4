#pragma once

// What the bots offer to the game. Each sees only what lies open on the table.

#include <vector>

#include "common/game/game.hpp"
#include "common/games/aliens/rules/decision.hpp"

namespace aliens {

using Shortlist = std::vector<game::Ranked<Option>>;

// The answers worth trying to the question that is open, best first. Never Back.
Shortlist shortlist(const Position& position);
Option careless_choice(const Position& position, game::Random& random);
// As the head of the shortlist, but at set-up it also hands out whatever spare gear is worth more
// in a slot than in the deck.
Option thorough_choice(const Position& position);
// A guess at the squad's chance, which is 1 only once it has won.
float prospects(const Position& position);

}  // namespace aliens
