#pragma once

#include <cstdint>

#include "common/games/invaders/cards/card_set.hpp"
#include "common/games/invaders/rules/board.hpp"

namespace invaders {

// What one pass over the cards in play tells. Most questions about a position are whether some
// rare text is in force, or whether there is room, and with this they need no pass of their own.
class Survey {
 public:
  Survey(const CardSet& set, const Board& board) {
    for (const Piece& piece : board.pieces) add(piece, set[piece.card]);
  }

  void add(const Piece& piece, const Card& card) {
    columns_ += std::uint64_t{1} << shift(piece.side, piece.zone);
    rules_ |= card.rules;
    has_hero_ |= card.is_hero();
  }

  bool has_room(Side side, Zone zone) const {
    return static_cast<std::uint8_t>(columns_ >> shift(side, zone)) < kSlotsPerColumn;
  }
  bool has_room(Side side) const {
    return std::ranges::any_of(kZones, [&](Zone zone) { return has_room(side, zone); });
  }
  bool in_force(Lasting::Rule rule) const { return rules_.has(rule); }
  bool has_hero() const { return has_hero_; }

 private:
  static constexpr unsigned shift(Side side, Zone zone) {
    return 8U * (2U * std::to_underlying(zone) + std::to_underlying(side));
  }

  std::uint64_t columns_ = 0;  // a byte counts each, so that the pass stays in registers
  LastingRules rules_;
  bool has_hero_ = false;
};

}  // namespace invaders
