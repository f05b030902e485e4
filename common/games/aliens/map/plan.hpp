#pragma once

#include "common/games/aliens/map/square.hpp"

namespace aliens {

// A4.1. Solid is the body of a wall, or no board at all.
enum class Ground : std::uint8_t { Solid, Floor, Impassable };
// A4.3. Where two boards meet, the later of these wins.
enum class Edge : std::uint8_t { Open, Door, Wall };

// The squares and edges of one side of a board, or of several laid together.
struct Plan {
  int width = 0;
  int height = 0;
  PerSquare<Ground> ground;
  PerSquare<Edge> north;  // of each square, and of the row beyond the last
  PerSquare<Edge> west;   // of each square, and of the column beyond the last

  bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < width && y < height; }
  Ground ground_at(int x, int y) const {
    return contains(x, y) ? ground[square_at(x, y)] : Ground::Solid;
  }
  Edge edge(Square square, Direction orthogonal) const;

  Plan turned_round() const;
  // Grows to hold the board, which must stay within kMaxColumns and kMaxRows.
  void lay(const Plan& board, Square corner);
  // A4.3: puts walls round all that is solid, and no edge within it.
  void ring();
};

}  // namespace aliens
