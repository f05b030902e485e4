#include "common/games/aliens/map/plan.hpp"

#include "common/base/invariant.hpp"

namespace aliens {

Edge Plan::edge(Square square, Direction orthogonal) const {
  switch (orthogonal) {
    case Direction::North: return north[square];
    case Direction::West: return west[square];
    case Direction::South: return north[beside(square, orthogonal)];
    default: return west[beside(square, Direction::East)];
  }
}

Plan Plan::turned_round() const {
  Plan turned{.width = width, .height = height};
  for (int y = 0; y <= height; ++y) {
    for (int x = 0; x <= width; ++x) {
      const Square square = square_at(x, y);
      if (contains(x, y)) turned.ground[square] = ground_at(width - 1 - x, height - 1 - y);
      if (x < width) turned.north[square] = north[square_at(width - 1 - x, height - y)];
      if (y < height) turned.west[square] = west[square_at(width - x, height - 1 - y)];
    }
  }
  return turned;
}

void Plan::lay(const Plan& board, Square corner) {
  width = std::max(width, x_of(corner) + board.width);
  height = std::max(height, y_of(corner) + board.height);
  base::invariant(width <= kMaxColumns && height <= kMaxRows);
  for (int y = 0; y <= board.height; ++y) {
    for (int x = 0; x <= board.width; ++x) {
      const Square from = square_at(x, y);
      const Square to = square_at(x_of(corner) + x, y_of(corner) + y);
      if (board.contains(x, y)) ground[to] = board.ground[from];
      north[to] = std::max(north[to], board.north[from]);
      west[to] = std::max(west[to], board.west[from]);
    }
  }
}

void Plan::ring() {
  const auto settle = [](Edge& edge, Ground one, Ground other) {
    if (one == Ground::Solid || other == Ground::Solid) {
      edge = one == other ? Edge::Open : Edge::Wall;
    }
  };
  for (int y = 0; y <= height; ++y) {
    for (int x = 0; x <= width; ++x) {
      settle(north[square_at(x, y)], ground_at(x, y), ground_at(x, y - 1));
      settle(west[square_at(x, y)], ground_at(x, y), ground_at(x - 1, y));
    }
  }
}

}  // namespace aliens
