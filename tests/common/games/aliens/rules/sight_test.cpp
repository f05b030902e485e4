// A4.7 read a second time, edge by edge and with none of the map's shortcuts, on random boards.

#include <gtest/gtest.h>

#include "common/game/random.hpp"
#include "common/games/aliens/content/load.hpp"

namespace aliens::test {
namespace {

struct Dot {
  int x = 0;
  int y = 0;

  Dot turned() const { return {y, x}; }
};

struct Fraction {
  int over = 0;
  int under = 1;  // positive

  friend bool operator<(Fraction a, Fraction b) { return a.over * b.under < b.over * a.under; }
};

// Whether the line touches the edge that runs ten south from this corner. No sample point lies on
// an edge's line, so the line crosses that once or never.
bool touches(Dot from, Dot to, Dot corner) {
  if (from.x > to.x) std::swap(from, to);
  if (corner.x < from.x || corner.x > to.x) return false;
  const int run = to.x - from.x;
  const int scaled_y = from.y * run + (to.y - from.y) * (corner.x - from.x);
  return scaled_y >= corner.y * run && scaled_y <= (corner.y + 10) * run;
}

// Narrows the part of the line that is within the square, an axis at a time.
bool enters(Dot from, Dot to, Dot corner) {
  Fraction first{0, 1};
  Fraction last{1, 1};
  for (const auto axis : {&Dot::x, &Dot::y}) {
    const int run = to.*axis - from.*axis;
    const int low = corner.*axis - from.*axis;
    const int high = low + 10;
    if (run == 0 && (low >= 0 || high <= 0)) return false;
    if (run == 0) continue;
    first = std::max(first, run > 0 ? Fraction{low, run} : Fraction{-high, -run});
    last = std::min(last, run > 0 ? Fraction{high, run} : Fraction{-low, -run});
  }
  return first < last;
}

Dot corner_of(Square square) { return {10 * x_of(square), 10 * y_of(square)}; }

class Eye {
 public:
  Eye(const Map& map, const Obstacles& obstacles) : characters_(obstacles.characters) {
    const Plan& plan = map.plan();
    for (int y = 0; y <= plan.height; ++y) {
      for (int x = 0; x <= plan.width; ++x) {
        if (plan.west[square_at(x, y)] == Edge::Wall) upright_.push_back({10 * x, 10 * y});
        if (plan.north[square_at(x, y)] == Edge::Wall) level_.push_back({10 * x, 10 * y});
      }
    }
    for (const DoorId id : obstacles.closed) {
      const Door door = map[id];
      (y_of(door.first) == y_of(door.second) ? upright_ : level_).push_back(corner_of(door.second));
    }
  }

  bool sees(Square from, Square to) const {
    constexpr std::array<Dot, 5> kOffsets{{{1, 1}, {9, 1}, {1, 9}, {9, 9}, {5, 5}}};
    const Dot one = corner_of(from);
    const Dot other = corner_of(to);
    for (const Dot start : kOffsets) {
      for (const Dot end : kOffsets) {
        const Dot a{one.x + start.x, one.y + start.y};
        const Dot b{other.x + end.x, other.y + end.y};
        const auto is_in_the_way = [&](Square square) {
          return square != from && square != to && enters(a, b, corner_of(square));
        };
        if (!meets_an_edge(a, b) && std::ranges::none_of(characters_, is_in_the_way)) return true;
      }
    }
    return false;
  }

 private:
  bool meets_an_edge(Dot a, Dot b) const {
    return std::ranges::any_of(upright_, [&](Dot edge) { return touches(a, b, edge); }) ||
           std::ranges::any_of(
               level_, [&](Dot edge) { return touches(a.turned(), b.turned(), edge.turned()); });
  }

  std::vector<Dot> upright_;
  std::vector<Dot> level_;
  base::Bounded<Square, 8> characters_;
};

Map random_map(game::Random& random) {
  constexpr int kSide = 7;
  const auto rarely = [&]<class Kind>(Kind usual, Kind one, Kind other) {
    return std::array{one, other, usual}[std::min<std::size_t>(random.below(14), 2)];
  };
  Plan plan{.width = kSide, .height = kSide};
  for (int place = 0; place < kSide * kSide; ++place) {
    const Square square = square_at(place % kSide, place / kSide);
    plan.ground[square] = rarely(Ground::Floor, Ground::Solid, Ground::Impassable);
    plan.north[square] = rarely(Edge::Open, Edge::Wall, Edge::Door);
    plan.west[square] = rarely(Edge::Open, Edge::Wall, Edge::Door);
  }
  return Map(plan);
}

// Compares pairs of squares, and gives how many of them were in sight.
int compare(const Map& map, int pairs, game::Random& random) {
  const auto any_square = [&] { return map.floor()[random.below(map.floor().size())]; };
  Obstacles obstacles{.closed = map.doors().where([&](DoorId) { return random.below(2) == 0; })};
  for (int character = 0; character < 6; ++character) obstacles.characters.push_back(any_square());
  const Eye eye(map, obstacles);
  int in_sight = 0;
  for (int pair = 0; pair < pairs; ++pair) {
    const Square one = any_square();
    const Square other = any_square();
    const bool expected = eye.sees(one, other);
    const bool agrees = map.has_sight(one, other, obstacles) == expected &&
                        map.has_sight(other, one, obstacles) == expected &&
                        (map.may_have_sight(one, other) || !expected);
    EXPECT_TRUE(agrees) << square_name(one) << " and " << square_name(other);
    in_sight += expected ? 1 : 0;
  }
  return in_sight;
}

TEST(Sight, A4_7_AgreesWithBruteForceBothWaysRoundOnRandomBoards) {
  game::FastRandom random(1);
  int in_sight = 0;
  for (int board = 0; board < 100; ++board) in_sight += compare(random_map(random), 200, random);
  EXPECT_GT(in_sight, 5'000);
  EXPECT_LT(in_sight, 15'000);
}

TEST(Sight, A4_7_AgreesWithBruteForceOnEveryMission) {
  game::FastRandom random(2);
  for (const Mission& mission : bundled_content()->missions) {
    EXPECT_GT(compare(mission.map, 500, random), 0) << mission.name;
  }
}

}  // namespace
}  // namespace aliens::test
