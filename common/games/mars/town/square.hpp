#pragma once

// The board of M1.1.

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "common/base/enums.hpp"
#include "common/base/id_set.hpp"

namespace mars {

inline constexpr int kBoardWidth = 8;
inline constexpr std::size_t kSquareCount = 64;

// Row by row, from the bottom left.
enum class Square : std::uint8_t {};
using Squares = base::IdSet<Square>;
template <class Value>
using PerSquare = base::EnumArray<Square, Value, kSquareCount>;

// Columns and rows count from one.
constexpr Square square_at(int column, int row) {
  return static_cast<Square>((row - 1) * kBoardWidth + column - 1);
}
constexpr int column_of(Square square) { return std::to_underlying(square) % kBoardWidth + 1; }
constexpr int row_of(Square square) { return std::to_underlying(square) / kBoardWidth + 1; }

constexpr Squares whole_row(int row) {
  return Squares::of_bits(std::uint64_t{0xff} << static_cast<unsigned>(kBoardWidth * (row - 1)));
}
constexpr Squares whole_column(int column) {
  return Squares::of_bits(std::uint64_t{0x0101010101010101} << static_cast<unsigned>(column - 1));
}
inline constexpr Squares kEverywhere = Squares::first(kSquareCount);
inline constexpr Squares kEdge =
    whole_row(1) | whole_row(kBoardWidth) | whole_column(1) | whole_column(kBoardWidth);

// M1.2
constexpr int distance(Square from, Square to) {
  const int across = column_of(to) - column_of(from);
  const int up = row_of(to) - row_of(from);
  return std::max({across, -across, up, -up});
}

constexpr Squares within(int reach, Square centre) {
  Squares rows;
  Squares columns;
  for (int line = 1; line <= kBoardWidth; ++line) {
    if (line >= row_of(centre) - reach && line <= row_of(centre) + reach) rows |= whole_row(line);
    if (line >= column_of(centre) - reach && line <= column_of(centre) + reach) {
      columns |= whole_column(line);
    }
  }
  return rows & columns;
}

// In the order of the die's faces (M9.3).
enum class Direction : std::uint8_t { UpLeft, Up, UpRight, Left, Right, DownLeft, Down, DownRight };
inline constexpr std::array kStraightDirections{Direction::Up, Direction::Left, Direction::Right,
                                                Direction::Down};

constexpr std::optional<Square> neighbour(Square square, Direction direction) {
  constexpr base::EnumArray<Direction, int, 8> kAcross{{-1, 0, 1, -1, 1, -1, 0, 1}};
  constexpr base::EnumArray<Direction, int, 8> kUp{{1, 1, 1, 0, 0, -1, -1, -1}};
  const int column = column_of(square) + kAcross[direction];
  const int row = row_of(square) + kUp[direction];
  if (std::min(column, row) < 1 || std::max(column, row) > kBoardWidth) return std::nullopt;
  return square_at(column, row);
}

// The square and all beyond it.
constexpr Squares to_the_edge(Square from, Direction direction) {
  Squares line;
  for (std::optional<Square> next = from; next; next = neighbour(*next, direction)) line.add(*next);
  return line;
}

}  // namespace mars
