#pragma once

#include "common/invaders/cards/card_set.hpp"
#include "common/invaders/rules/board.hpp"

namespace invaders {

// How many copies of each design there are somewhere.
using Census = base::EnumArray<CardId, int, kMaxDesigns>;

// The copies that the board does not account for, which must be in a deck or a hand.
Census hidden_cards(const CardSet& set, const Board& board);

}  // namespace invaders
