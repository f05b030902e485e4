#include "common/aliens/rules/position.hpp"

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

}  // namespace aliens
