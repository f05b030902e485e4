#include "common/games/mars/town/sight.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include "common/game/segment.hpp"

namespace mars {
namespace {

using game::Point;
using game::Segment;

Point near_centre(Square square, int right, int up) {
  return {4 * column_of(square) - 2 + right, 4 * row_of(square) - 2 + up};
}

// What would be in the way between two squares, if it were there.
struct Sightline {
  std::array<Walls, 16> rays;
  Walls any_ray;
  Squares crossed;
};

void trace(Segment ray, Square square, Walls& walls, Squares& crossed) {
  const auto touches = [&](int x1, int y1, int x2, int y2) {
    return touch(ray, {near_centre(square, x1, y1), near_centre(square, x2, y2)});
  };
  if (touches(2, -2, 2, 2)) walls.right.add(square);
  if (touches(-2, 2, 2, 2)) walls.above.add(square);
  if (touches(-1, 0, 1, 0) || touches(0, -1, 0, 1)) crossed.add(square);
}

Sightline sightline(Square from, Square to) {
  constexpr std::array<Point, 4> kSightPoints{{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};
  const Squares around = within(distance(from, to), from) & within(distance(from, to), to);
  Sightline line;
  std::size_t index = 0;
  for (const Point start : kSightPoints) {
    for (const Point end : kSightPoints) {
      const Segment ray{near_centre(from, start.x, start.y), near_centre(to, end.x, end.y)};
      Walls& walls = line.rays[index++];
      for (const Square square : around) trace(ray, square, walls, line.crossed);
      line.any_ray = line.any_ray | walls;
    }
  }
  line.crossed -= {from, to};
  return line;
}

// A megabyte, made when it is first needed, turns each question into a few masks.
const Sightline& known_sightline(Square from, Square to) {
  static const auto known = [] {
    auto lines = std::make_unique<PerSquare<PerSquare<Sightline>>>();
    for (const Square one : kEverywhere) {
      for (const Square other : Squares::first(std::to_underlying(one))) {
        (*lines)[one][other] = (*lines)[other][one] = sightline(one, other);
      }
    }
    return lines;
  }();
  return (*known)[from][to];
}

}  // namespace

Sight sight_between(const Terrain& terrain, Squares occupied, Square from, Square to) {
  const Sightline& line = known_sightline(from, to);
  if (line.any_ray.meets(terrain.solid)) {
    const auto is_stopped = [&](Walls ray) { return ray.meets(terrain.solid); };
    return std::ranges::all_of(line.rays, is_stopped) ? Sight::Blocked : Sight::Partial;
  }
  const bool covered =
      line.any_ray.meets(terrain.low) || line.crossed.meets(occupied | terrain.scenery);
  return covered ? Sight::Partial : Sight::Clear;
}

}  // namespace mars
