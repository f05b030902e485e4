#include "common/games/aliens/rules/position.hpp"

namespace aliens {
namespace {

Square square_of(const Field& field, CharacterId character, std::optional<Stand> moved) {
  return moved && moved->character == character ? moved->square : field[character].square;
}

}  // namespace

Characters Position::characters_at(Square square) const {
  return members_where([&](const Member& it) { return it.is_on_board() && it.square == square; });
}

Enemies Position::enemies_at(Square square) const {
  return enemies_where([&](Enemy enemy) { return enemy.square == square; });
}

Squares Position::occupied() const {
  Squares squares;
  for (const CharacterId character : on_board()) squares.add(field[character].square);
  for (const EnemyId enemy : field.present) squares.add(field[enemy].square);
  return squares;
}

Characters Position::characters_beside(Square square) const {
  return members_where(
      [&](const Member& it) { return it.is_on_board() && are_adjacent(square, it.square); });
}

Enemies Position::aliens_beside(Square square) const {
  return enemies_where([&](Enemy it) { return it.is_alien() && are_adjacent(square, it.square); });
}

int Position::distance_to_squad(Square from) const {
  const Distances& distances = map().distances(from);
  int nearest = kUnreachable;
  for (const CharacterId character : on_board()) {
    nearest = std::min<int>(nearest, distances[field[character].square]);
  }
  return nearest;
}

Doors Position::closed_doors(std::optional<Stand> moved) const {
  const Map& ground = map();
  Doors attended;
  for (const CharacterId character : on_board()) {
    attended |= ground.doors_at(square_of(field, character, moved));
  }
  for (const EnemyId enemy : field.present) attended |= ground.doors_at(field[enemy].square);
  return (ground.doors() - attended) | field.barricaded;
}

Obstacles Position::obstacles(std::optional<Stand> moved) const {
  Obstacles found{.closed = closed_doors(moved)};
  for (const CharacterId character : on_board()) {
    found.characters.push_back(square_of(field, character, moved));
  }
  return found;
}

bool Position::sees(Square from, Square to, std::optional<Stand> moved) const {
  return map().may_have_sight(from, to) && map().has_sight(from, to, obstacles(moved));
}

bool Position::covers(const Sentry& sentry, Square square, std::optional<Stand> moved) const {
  const int ahead = (x_of(square) - x_of(sentry.square)) * kEastward[sentry.facing] +
                    (y_of(square) - y_of(sentry.square)) * kSouthward[sentry.facing];
  return sentry.ammunition > 0 && ahead > 0 && sees(sentry.square, square, moved);
}

Enemies Position::targets(Stand shooter, Slot slot) const {
  const Weapon* const used = weapon(shooter.character, slot);
  if (!used) return {};
  const bool is_launched =
      used->has(Keyword::Grenade) && std::ranges::any_of(kCardSlots, [&](Slot other) {
        const Weapon* const held = weapon(shooter.character, other);
        return held && held->has(Keyword::Launcher);
      });
  return enemies_where([&](Enemy enemy) {
    const bool is_in_range =
        is_launched || !used->range || range(shooter.square, enemy.square) <= *used->range;
    return enemy.is_alien() && is_in_range && sees(shooter.square, enemy.square, shooter);
  });
}

int Position::needs_to_hit(Stand shooter, Slot slot, EnemyId target) const {
  const Weapon* const used = weapon(shooter.character, slot);
  int needs = field[shooter.character].dial;
  if (used && used->close && range(shooter.square, field[target].square) <= used->close->range) {
    needs += used->close->bonus;
  }
  return std::min(needs, kDieFaces);
}

Characters Position::heroes_of(Seat seat) const {
  return members_where([&](const Member& it) { return it.is_in_squad() && it.player == seat; });
}

Characters Position::grunts() const {
  return members_where([](const Member& it) { return it.is_in_squad() && !it.player; });
}

Characters Position::unactivated() const {
  return members_where([](const Member& it) { return it.is_on_board() && !it.has_activated; });
}

Characters Position::eligible_heroes() const {
  const Characters others = grunts() - content.companions();
  return others.empty() ? grunts() : others;
}

int Position::rank_of(Seat seat) const {
  int rank = 0;
  for (const CharacterId hero : heroes_of(seat)) rank = std::max(rank, side_of(hero).rank);
  return rank;
}

Seat Position::leader() const {
  if (players().empty()) return Seat{0};
  return std::ranges::max(players(), {}, [&](Seat seat) { return rank_of(seat); });
}

Seat Position::controller(CharacterId character) const {
  if (flow.activation && is_active(character)) return flow.activation->seat;
  const std::optional<Seat> player = field[character].player;
  return player ? *player : leader();
}

const Side& Position::side_of(CharacterId character) const {
  return field[character].player ? content[character].hero : content[character].grunt;
}

int Position::stat(CharacterId character, Stat which) const {
  // A total of 10 kills whatever the Defense.
  constexpr Stats kMost{{kMaxSpeed, kDieFaces, kDieFaces, kFatalTotal - 1, kFatalTotal - 1}};
  int value = side_of(character).stats[which];
  for (const std::optional<CardId> card : field[character].cards) {
    if (card) value += content[*card].bonus[which];
  }
  return std::clamp(value, which == Stat::Melee ? 0 : 1, kMost[which]);
}

const Weapon* Position::weapon(CharacterId character, Slot slot) const {
  if (!kCardSlots.contains(slot)) return nullptr;
  const std::optional<CardId> card = field[character].cards[slot];
  if (!card) return nullptr;
  const std::optional<Weapon>& printed = content[*card].weapon;
  return printed ? &*printed : nullptr;
}

const Ability* Position::ability(CharacterId character, Slot slot) const {
  if (!kCardSlots.contains(slot)) {
    const std::vector<Ability>& own = side_of(character).abilities;
    const std::size_t index = slot == Slot::FirstAbility ? 0 : 1;
    return index < own.size() ? &own[index] : nullptr;
  }
  const std::optional<CardId> card = field[character].cards[slot];
  if (!card) return nullptr;
  const std::optional<Ability>& printed = content[*card].ability;
  return printed ? &*printed : nullptr;
}

int Position::attack_cost(CharacterId character, Slot slot) const {
  const Weapon* const used = weapon(character, slot);
  if (!used) return 0;
  const std::optional<Discount>& discount = side_of(character).discount;
  const bool applies = discount && field[character].cards[slot] == discount->weapon;
  return std::max(0, used->attack_cost - (applies ? discount->amount : 0));
}

std::optional<Slot> Position::slot_for(CharacterId character, CardId card) const {
  const Card& printed = content[card];
  const auto& held = field[character].cards;
  if (printed.weapon && content[character].guardian) return std::nullopt;
  if (printed.kind == CardKind::Equipment) {
    if (!held[Slot::FirstEquipment]) return Slot::FirstEquipment;
    if (!held[Slot::SecondEquipment]) return Slot::SecondEquipment;
  }
  if (printed.kind != CardKind::Weapon || !printed.weapon) return std::nullopt;

  const Weapon* const primary = weapon(character, Slot::Primary);
  if (printed.weapon->has(Keyword::Backup)) {
    if (held[Slot::Backup] || (primary && primary->has(Keyword::Bulky))) return std::nullopt;
    return Slot::Backup;
  }
  if (primary || (held[Slot::Backup] && printed.weapon->has(Keyword::Bulky))) return std::nullopt;
  return Slot::Primary;
}

Hand Position::unseen_cards() const {
  const Endurance& endurance = field.endurance;
  Hand unseen;
  for (const CardId card : content.card_ids()) {
    int copies = content[card].copies - endurance.discards[card] - endurance.removed[card];
    for (const Hand& hand : endurance.hands) copies -= hand[card];
    unseen[card] = static_cast<std::uint8_t>(copies);
  }
  for (const Member& member : field.members) {
    for (const std::optional<CardId> card : member.cards) {
      if (card) --unseen[*card];
    }
  }
  for (const CardId card : endurance.resolving) --unseen[card];
  if (endurance.revealed) --unseen[*endurance.revealed];
  return unseen;
}

}  // namespace aliens
