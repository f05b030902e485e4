#pragma once

// Section 14: which decks may be played, and how they may change between games.

#include <optional>
#include <string>
#include <vector>

#include "common/base/result.hpp"
#include "common/games/invaders/cards/deck_list.hpp"

namespace invaders {

// The most cards that both sides' decks can have with this set.
int largest_deck(const CardSet& set);

// Each is a sentence for the deck's owner. `size` is the table's, if there is a table.
std::vector<std::string> flaws_in(const CardSet& set, Side side, const DeckList& deck,
                                  std::optional<int> size = std::nullopt);
// The same, as one failure.
base::Result<void> check_deck(const CardSet& set, Side side, const DeckList& deck,
                              std::optional<int> size = std::nullopt);

// The highest number that a game's loser may name. Any legal deck of this size can swap that many,
// so the limit tells nothing of a list.
int largest_swap(const CardSet& set, int deck_size);

// I14.3, for two legal decks of one size. A card is not swapped for a copy of itself.
base::Result<void> check_swap(const DeckList& before, const DeckList& after, int cards);

}  // namespace invaders
