#include "common/games/aliens/rules/reach.hpp"

#include <utility>

#include "common/games/aliens/rules/goals.hpp"

namespace aliens {
namespace {

struct Footing {
  Squares barred;  // may not be entered
  Squares final;   // end the move
  Squares shared;  // hold another character
};

Footing footing_of(const Position& position, CharacterId mover) {
  const Field& field = position.field;
  Footing footing;
  for (const EnemyId enemy : field.present) {
    const Square square = field[enemy].square;
    footing.barred.add(square);
    for (const Direction way : position.map().steps(square)) {
      const Square next = beside(square, way);
      if (!position.map().doors_between(square, next).meets(field.barricaded)) {
        footing.final.add(next);
      }
    }
  }
  for (const Square exit : position.mission().exits) {
    (are_exits_open(position) ? footing.final : footing.barred).add(exit);
  }
  for (const CharacterId other : position.on_board().without(mover)) {
    const Square square = field[other].square;
    (footing.final.contains(square) ? footing.barred : footing.shared).add(square);
  }
  return footing;
}

}  // namespace

// Breadth first. A square is gone on from again if a longer way to it draws less fire.
Reach::Reach(const Position& position, CharacterId character, int steps) {
  constexpr std::uint8_t kUnknown = UINT8_MAX;
  const Field& field = position.field;
  const Map& map = position.map();
  const Footing footing = footing_of(position, character);
  const Square start = field[character].square;

  PerSquare<std::uint8_t> guns;
  guns.values.fill(kUnknown);
  const auto guns_on = [&](Square square) {
    if (guns[square] == kUnknown) {
      guns[square] = small(std::ranges::count_if(field.sentries, [&](const Sentry& sentry) {
        return position.covers(sentry, square, Stand{character, square});
      }));
    }
    return guns[square];
  };

  PerSquare<std::uint8_t> fewest;
  fewest.values.fill(kUnknown);
  fewest[start] = 0;
  ways_.push_back({.square = start});
  for (std::uint16_t index = 0; std::cmp_less(index, ways_.size()); ++index) {
    const Way from = ways_[index];
    if (std::cmp_greater_equal(from.steps, std::min(steps, kMaxSpeed))) break;
    if (index > 0 && footing.final.contains(from.square)) continue;
    for (const Direction way : map.steps(from.square)) {
      const Square to = beside(from.square, way);
      if (fewest[to] <= from.sentry_shots || footing.barred.contains(to) ||
          map.doors_between(from.square, to).meets(field.barricaded)) {
        continue;
      }
      const std::uint8_t shots = small(from.sentry_shots + guns_on(to));
      if (shots >= fewest[to]) continue;
      fewest[to] = shots;
      ways_.push_back(
          {.square = to, .steps = small(from.steps + 1), .sentry_shots = shots, .before = index});
    }
  }

  std::ranges::copy_if(ways_, std::back_inserter(ends_), [&](Way way) {
    return way.steps > 0 && way.sentry_shots == fewest[way.square] &&
           !footing.shared.contains(way.square);
  });
  std::ranges::sort(ends_, {}, &Way::square);
}

const Reach::Way* Reach::to(Square square) const {
  const auto found = std::ranges::find(ends_, square, &Way::square);
  return found == ends_.end() ? nullptr : &*found;
}

Path Reach::path(Way way) const {
  Path squares;
  for (; way.steps > 0; way = ways_[way.before]) squares.push_back(way.square);
  return squares;
}

bool is_beside_an_enemy(const Position& position, Square square) {
  return !position.enemies_where([&](Enemy it) { return position.are_adjacent(square, it.square); })
              .empty();
}

}  // namespace aliens
