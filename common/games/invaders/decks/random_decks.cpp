#include "common/games/invaders/decks/random_decks.hpp"

#include "common/games/invaders/decks/examples.hpp"

namespace invaders {

DeckList resized(const CardSet& set, Side side, DeckList deck, int size, game::Random& random) {
  const bool grows = deck.size() < size;
  std::vector<CardId> cards = cards_in(grows ? pool_of(set, side) - deck : deck);
  random.shuffle(cards);
  for (const CardId card : cards | std::views::take(std::abs(size - deck.size()))) {
    deck.add(card, grows ? 1 : -1);
  }
  return deck;
}

DeckList random_deck(const CardSet& set, Side side, int size, game::Random& random) {
  return resized(set, side, {}, size, random);
}

DeckList house_deck(const CardSet& set, Side side, int size, game::Random& random) {
  std::vector<DeckList> plans{standard_deck(set, side)};
  for (const NamedDeck& example : example_decks(set)) {
    if (example.side == side) plans.push_back(example.cards);
  }
  return resized(set, side, plans[random.below(plans.size())], size, random);
}

}  // namespace invaders
