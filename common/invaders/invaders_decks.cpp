// Invaders as a game::BuildsDecks.

#include "common/invaders/decks/legality.hpp"
#include "common/invaders/decks/random_decks.hpp"
#include "common/invaders/invaders.hpp"

namespace invaders {

base::Result<void> Invaders::check_setup(const Setup& setup) const {
  if (setup.deck_size <= largest_deck(cards())) return {};
  return base::failure("this card set allows decks of at most {} cards", largest_deck(cards()));
}

DeckList Invaders::standard_deck(game::Seat seat) const {
  return invaders::standard_deck(cards(), side_at(seat));
}

base::Result<void> Invaders::check_deck(const Setup& setup, game::Seat seat,
                                        const DeckList& deck) const {
  return invaders::check_deck(cards(), side_at(seat), deck, setup.deck_size);
}

game::SwapSize Invaders::largest_swap(const Setup& setup) const {
  return static_cast<game::SwapSize>(invaders::largest_swap(cards(), *setup.deck_size));
}

base::Result<void> Invaders::check_swap(const DeckList& before, const DeckList& after,
                                        game::SwapSize cards) {
  return invaders::check_swap(before, after, std::to_underlying(cards));
}

DeckList Invaders::bots_deck(const Setup& setup, game::Seat seat, game::Random& random) const {
  return house_deck(cards(), side_at(seat), *setup.deck_size, random);
}

}  // namespace invaders
