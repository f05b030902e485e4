#pragma once

#include "common/games/invaders/cards/card_set.hpp"
#include "common/games/invaders/rules/state.hpp"

namespace invaders {

// How many copies of each design there are somewhere.
using Census = base::EnumArray<CardId, int, kMaxDesigns>;

// How many copies the game may hold, for all that is public: a built deck's list is not (I2.3).
inline int possible_copies(const Card& card, const Board& board) {
  return board.has_built_decks() ? card.in_pool() : card.copies;
}

// Those of them that the board does not account for. Each is in a deck or a hand, or else was left
// out of a built deck.
Census hidden_cards(const CardSet& set, const Board& board);

// All of a side's cards, wherever they are now. Heroes are not among them.
DeckList cards_owned(const CardSet& set, const State& state, Side side);

}  // namespace invaders
