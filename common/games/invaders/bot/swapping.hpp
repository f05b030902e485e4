#pragma once

#include "common/game/random.hpp"
#include "common/games/invaders/bot/appraisal.hpp"

namespace invaders {

// I14.3: takes in the cards that it likes best, for those that it likes least. It wavers, so that
// its new list cannot be worked out from its old one. `cards` is at most largest_swap().
DeckList swapped(const Appraisal& appraisal, Side side, DeckList deck, int cards,
                 game::Random& random);

}  // namespace invaders
