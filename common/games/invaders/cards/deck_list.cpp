#include "common/games/invaders/cards/deck_list.hpp"

#include <algorithm>
#include <functional>

namespace invaders {
namespace {

auto all_ids() {
  return std::views::iota(std::size_t{0}, kMaxDesigns) |
         std::views::transform([](std::size_t index) { return static_cast<CardId>(index); });
}

DeckList list_by(const CardSet& set, Side side, const auto& copies_of) {
  DeckList list;
  for (const CardId id : set.ids()) {
    if (set[id].deck == deck_of(side)) list.add(id, std::invoke(copies_of, set[id]));
  }
  return list;
}

}  // namespace

void DeckList::add(CardId card, int copies) {
  const int after = std::clamp(copies_[card] + copies, 0, kMaxCopies);
  size_ += after - std::exchange(copies_[card], static_cast<std::int16_t>(after));
}

DeckList operator-(DeckList list, const DeckList& other) {
  for (const CardId id : all_ids()) list.add(id, -other[id]);
  return list;
}

DeckList standard_deck(const CardSet& set, Side side) { return list_by(set, side, &Card::copies); }

DeckList pool_of(const CardSet& set, Side side) { return list_by(set, side, &Card::in_pool); }

std::vector<CardId> cards_in(const DeckList& list) {
  std::vector<CardId> cards;
  for (const CardId id : all_ids()) {
    cards.insert(cards.end(), static_cast<std::size_t>(list[id]), id);
  }
  return cards;
}

}  // namespace invaders
