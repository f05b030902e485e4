#pragma once

#include "common/game/random.hpp"
#include "common/games/invaders/cards/deck_list.hpp"

namespace invaders {

// With cards from the pool put in, or cards taken out, at random. The deck must be within its pool,
// and the pool large enough.
DeckList resized(const CardSet& set, Side side, DeckList deck, int size, game::Random& random);

// A legal deck, with each card of the pool as likely to be in it as the next.
DeckList random_deck(const CardSet& set, Side side, int size, game::Random& random);

// What a bot brings to a table: one of the examples or the standard deck, brought up to size.
DeckList house_deck(const CardSet& set, Side side, int size, game::Random& random);

}  // namespace invaders
