#pragma once

// Exact geometry for lines of sight, in whatever whole units a game measures its squares by.

#include <algorithm>

namespace game {

struct Point {
  int x = 0;
  int y = 0;
};

struct Segment {
  Point from;
  Point to;
};

// Positive on one side of the segment's line, negative on the other, and nought on it.
constexpr int side_of(Segment line, Point point) {
  return (line.to.x - line.from.x) * (point.y - line.from.y) -
         (line.to.y - line.from.y) * (point.x - line.from.x);
}

// Whether the rectangles that have them as diagonals meet.
constexpr bool are_near(Segment a, Segment b) {
  const auto overlap = [&](int Point::* axis) {
    return std::max(a.from.*axis, a.to.*axis) >= std::min(b.from.*axis, b.to.*axis) &&
           std::max(b.from.*axis, b.to.*axis) >= std::min(a.from.*axis, a.to.*axis);
  };
  return overlap(&Point::x) && overlap(&Point::y);
}

// Whether they have a point in common, ends included.
constexpr bool touch(Segment a, Segment b) {
  const auto straddles = [](Segment line, Segment other) {
    return static_cast<long long>(side_of(line, other.from)) * side_of(line, other.to) <= 0;
  };
  return are_near(a, b) && straddles(a, b) && straddles(b, a);
}

}  // namespace game
