#pragma once

#include <algorithm>
#include <optional>

#include "common/invaders/cards/card_set.hpp"
#include "common/invaders/rules/board.hpp"

namespace invaders {

// The two sums that an attack compares.
struct Front {
  int attack = 0;
  int defence = 0;

  int excess() const { return std::max(0, attack - defence); }

  friend bool operator==(Front, Front) = default;
};

inline Source source_of(const Piece& piece) {
  return {.side = piece.side, .card = piece.card, .piece = piece.id, .here = piece.zone};
}

// A board read together with its cards' lasting text. It can tell only public facts.
struct Position {
  const CardSet& set;
  const Board& board;

  const Card& card(const Piece& piece) const { return set[piece.card]; }
  const Piece* hero() const;

  int power(const Piece& piece) const;
  int zone_power(Zone zone) const { return set.values.zone_power[zone] - board.damage[zone]; }
  Front front(Zone zone) const;          // I11.2, I11.3
  Front counterattack(Zone zone) const;  // I11.8
  // What the Invader's next attack would drain if nothing changed.
  int next_attack_drain() const;

  // With every surcharge, and before the plot action's discount.
  Cost cost(CardId id) const;

  bool matches(const Selector& selector, const Source& source, const Piece& piece,
               std::optional<Zone> chosen = std::nullopt) const;
  bool any_matches(const Selector& selector, const Source& source) const;
  bool impervious(const Piece& piece, const Source& source) const;  // I13.4

  // Whether that side's column in that zone has a card with this rule.
  bool column_has(Side side, Zone zone, Lasting::Rule rule) const;
  bool may_play_into(CardId id, Zone zone) const;
  bool may_move(const Piece& piece, Reach reach, Zone to) const;
  bool may_damage(Zone zone) const;
  bool may_repair(Zone zone) const;
  bool may_make_room_with(const Piece& piece) const;  // I6.6
  bool may_spare_with(const Piece& piece) const;

  // Section 4, but for the decks, which lose only when a card cannot be taken.
  std::optional<Ending> ending() const;
};

}  // namespace invaders
