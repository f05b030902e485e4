#pragma once

// Questions about what lies open on the table. Rules, bots and clients all ask them here.

#include <functional>

#include "common/games/aliens/content/content.hpp"
#include "common/games/aliens/rules/flow.hpp"

namespace aliens {

// A character on a square, where it is or might be.
struct Stand {
  CharacterId character{};
  Square square{};
};

class Position {
 public:
  Position(const Content& of, const Board& board)
      : content(of), field(board.field), flow(board.flow) {}

  const Content& content;
  const Field& field;
  const Flow& flow;

  const Mission& mission() const { return content[field.mission]; }
  const Map& map() const { return mission().map; }

  // Section A2
  Characters members_where(auto&& holds) const {
    return content.character_ids().where([&](CharacterId id) { return holds(field[id]); });
  }
  Characters on_board() const { return members_where(std::mem_fn(&Member::is_on_board)); }
  Characters squad() const { return members_where(std::mem_fn(&Member::is_in_squad)); }
  Characters heroes_of(Seat seat) const;
  Characters grunts() const;
  Characters unactivated() const;
  // A7.10: the grunts that a player may take as a hero.
  Characters eligible_heroes() const;
  Seats players() const { return field.setup.seats() - field.eliminated; }
  int rank_of(Seat seat) const;
  Seat leader() const;
  // Who decides for it: a hero's player, whoever is activating a grunt, or else the leader.
  Seat controller(CharacterId character) const;
  bool is_active(CharacterId character) const {
    return flow.activation && flow.activation->character == character;
  }

  const Side& side_of(CharacterId character) const;
  int stat(CharacterId character, Stat which) const;  // with its cards' bonuses
  const Weapon* weapon(CharacterId character, Slot slot) const;
  const Ability* ability(CharacterId character, Slot slot) const;
  int attack_cost(CharacterId character, Slot slot) const;
  // A2.4 and A12.5: where the card would go, if it may be equipped.
  std::optional<Slot> slot_for(CharacterId character, CardId card) const;
  // In the hidden piles; at set-up, free to be handed out.
  Hand unseen_cards() const;

  // Section A4
  Enemies enemies_where(auto&& holds) const {
    return field.present.where([&](EnemyId id) { return holds(field[id]); });
  }
  Enemies aliens() const { return enemies_where(std::mem_fn(&Enemy::is_alien)); }
  Characters characters_at(Square square) const;
  Enemies enemies_at(Square square) const;
  Squares occupied() const;

  bool are_adjacent(Square one, Square other) const {
    return map().are_adjacent(one, other, field.barricaded);
  }
  // A6.5
  bool is_at_hand(Square from, Square to) const { return from == to || are_adjacent(from, to); }
  Characters characters_beside(Square square) const;
  Enemies aliens_beside(Square square) const;
  // By A4.5, ignoring barricades; kUnreachable if nobody is on the board.
  int distance_to_squad(Square from) const;

  // A4.2. Each may suppose that one character stands elsewhere.
  Doors closed_doors(std::optional<Stand> moved = {}) const;
  Obstacles obstacles(std::optional<Stand> moved = {}) const;
  bool sees(Square from, Square to, std::optional<Stand> moved = {}) const;
  // A11.1, with ammunition left.
  bool covers(const Sentry& sentry, Square square, std::optional<Stand> moved = {}) const;

  // A12.1: the one with the least score, and of those the lowest (y,x). There is at least one.
  template <class Id>
  Id least(base::IdSet<Id> ids, auto&& score) const {
    return std::ranges::min(
        ids, {}, [&](Id id) { return std::pair(score(field[id].square), field[id].square); });
  }
  template <class Id>
  Id nearest_to_squad(base::IdSet<Id> ids) const {
    return least(ids, [&](Square square) { return distance_to_squad(square); });
  }

  // A6.2: the aliens that this card may attack, and the d10 that would hit one.
  Enemies targets(Stand shooter, Slot slot) const;
  int needs_to_hit(Stand shooter, Slot slot, EnemyId target) const;
  Stand stand_of(CharacterId character) const { return {character, field[character].square}; }
};

}  // namespace aliens
