// M6.5 to M6.7.

#include "tests/common/games/mars/rules/table.hpp"

namespace mars::test {
namespace {

Terrain walled(const std::vector<Spot>& solid) {
  Terrain terrain;
  for (const Spot side : solid) terrain.solid.add(side);
  return terrain;
}

TEST(Sight, M6_5_RaysRunInsideTheSquaresSoAWallAlongsideIsNoCover) {
  const Terrain corridor = walled({above(at(2, 1)), above(at(2, 2)), above(at(3, 2))});
  EXPECT_EQ(sight_between(corridor, {}, at(1, 2), at(4, 2)), Sight::Clear);
}

TEST(Sight, M6_6_FiguresAndSceneryAreCoverExceptInTheTwoEndSquares) {
  const Squares ends{at(1, 1), at(4, 1)};
  EXPECT_EQ(sight_between({.scenery = ends}, ends, at(1, 1), at(4, 1)), Sight::Clear);
  EXPECT_EQ(sight_between({.scenery = {at(2, 1)}}, {}, at(1, 1), at(4, 1)), Sight::Partial);
  EXPECT_EQ(sight_between({}, {at(2, 1)}, at(1, 1), at(4, 1)), Sight::Partial);
  EXPECT_EQ(sight_between({}, {at(2, 2)}, at(1, 1), at(4, 1)), Sight::Clear);
}

TEST(Sight, M6_6_ARayThatOnlyMeetsAWallsEndTouchesIt) {
  // The ray from (3,3) to (5,5) passes through the corner where these two walls meet.
  EXPECT_EQ(sight_between(walled({above(at(1, 1)), above(at(2, 1))}), {}, at(1, 1), at(2, 2)),
            Sight::Blocked);
}

// The rules again, with no tables or masks. Cover is always upright or level, and so is a box.
struct Box {
  int left = 0;
  int bottom = 0;
  int right = 0;
  int top = 0;
};

struct Ray {
  int x1 = 0;
  int y1 = 0;
  int x2 = 0;
  int y2 = 0;

  bool touches(Box box) const {
    const auto side = [&](int x, int y) { return (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1); };
    return std::max(x1, x2) >= box.left && std::min(x1, x2) <= box.right &&
           std::max(y1, y2) >= box.bottom && std::min(y1, y2) <= box.top &&
           side(box.left, box.bottom) * side(box.right, box.top) <= 0;
  }
  bool touches(const std::vector<Box>& boxes) const {
    return std::ranges::any_of(boxes, [&](Box box) { return touches(box); });
  }
};

int x_of(Square square) { return 4 * column_of(square) - 2; }
int y_of(Square square) { return 4 * row_of(square) - 2; }

void add(std::vector<Box>& boxes, Squares squares, Box offsets) {
  for (const Square each : squares) {
    boxes.push_back({x_of(each) + offsets.left, y_of(each) + offsets.bottom,
                     x_of(each) + offsets.right, y_of(each) + offsets.top});
  }
}

std::vector<Box> boxes_of(Walls walls) {
  std::vector<Box> boxes;
  add(boxes, walls.right, {2, -2, 2, 2});
  add(boxes, walls.above, {-2, 2, 2, 2});
  return boxes;
}

Sight by_the_book(const Terrain& terrain, Squares occupied, Square from, Square to) {
  const std::vector<Box> solid = boxes_of(terrain.solid);
  std::vector<Box> cover = boxes_of(terrain.solid | terrain.low);
  const Squares crosses = (occupied | terrain.scenery) - Squares{from, to};
  add(cover, crosses, {-1, 0, 1, 0});
  add(cover, crosses, {0, -1, 0, 1});
  int stopped = 0;
  int covered = 0;
  for (unsigned corners = 0; corners < 16; ++corners) {
    const auto off = [&](unsigned bit) { return (corners & bit) == 0 ? -1 : 1; };
    const Ray ray{x_of(from) + off(1), y_of(from) + off(2), x_of(to) + off(4), y_of(to) + off(8)};
    stopped += ray.touches(solid) ? 1 : 0;
    covered += ray.touches(cover) ? 1 : 0;
  }
  if (stopped == 16) return Sight::Blocked;
  return covered == 0 ? Sight::Clear : Sight::Partial;
}

TEST(Sight, M6_7_EveryPairOfSquaresAgreesWithTheSixteenRaysBothWays) {
  game::FastRandom random(6);
  const auto some = [&] {
    return kEverywhere.where([&](Square) { return random.below(12) == 0; });
  };
  base::IdSet<Sight> seen;
  for (int town = 0; town < 3; ++town) {
    const Terrain terrain{{some(), some()}, {some(), some()}, some()};
    const Squares occupied = some();
    for (const Square from : kEverywhere) {
      for (const Square to : Squares::first(std::to_underlying(from))) {
        const Sight expected = by_the_book(terrain, occupied, from, to);
        ASSERT_EQ(sight_between(terrain, occupied, from, to), expected);
        ASSERT_EQ(sight_between(terrain, occupied, to, from), expected);
        seen.add(expected);
      }
    }
  }
  EXPECT_EQ(seen.count(), 3);
}

}  // namespace
}  // namespace mars::test
