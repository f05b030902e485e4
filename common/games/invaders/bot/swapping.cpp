#include "common/games/invaders/bot/swapping.hpp"

#include <algorithm>

namespace invaders {
namespace {

// Each is the best of a few that are drawn at random.
DeckList favourites(const DeckList& from, int count, const auto& liking, game::Random& random) {
  constexpr std::size_t kConsidered = 4;
  std::vector<CardId> cards = cards_in(from);
  DeckList picked;
  while (picked.size() < count) {
    random.shuffle(cards);
    const auto best = std::ranges::max_element(cards | std::views::take(kConsidered), {}, liking);
    picked.add(*best);
    cards.erase(best);
  }
  return picked;
}

}  // namespace

DeckList swapped(const Appraisal& appraisal, Side side, DeckList deck, int cards,
                 game::Random& random) {
  const auto liking = [&](CardId id) { return appraisal.net_worth(id); };
  const DeckList in = favourites(pool_of(appraisal.set(), side) - deck, cards, liking, random);
  DeckList others = deck;
  for (const CardId id : cards_in(in)) {
    others.add(id, -others[id]);
    deck.add(id);
  }
  return deck - favourites(others, cards, [&](CardId id) { return -liking(id); }, random);
}

}  // namespace invaders
