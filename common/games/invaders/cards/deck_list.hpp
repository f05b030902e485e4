#pragma once

#include <cstdint>

#include "common/games/invaders/cards/card_set.hpp"

namespace invaders {

// Which cards a deck holds, in no order. Nothing here says that it is a legal deck.
class DeckList {
 public:
  static constexpr int kMaxCopies = 999;  // more are not counted

  int operator[](CardId card) const { return copies_[card]; }
  int size() const { return size_; }

  // A negative number takes copies out, as far as there are any.
  void add(CardId card, int copies = 1);

  // What is left with the other's cards taken out.
  friend DeckList operator-(DeckList list, const DeckList& other);
  friend bool operator==(const DeckList&, const DeckList&) = default;

 private:
  base::EnumArray<CardId, std::int16_t, kMaxDesigns> copies_;
  int size_ = 0;
};

DeckList standard_deck(const CardSet& set, Side side);
DeckList pool_of(const CardSet& set, Side side);  // I14.2

// Each copy, in the set's order.
std::vector<CardId> cards_in(const DeckList& list);

}  // namespace invaders
