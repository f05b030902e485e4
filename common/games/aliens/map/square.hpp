#pragma once

// A4.1: x runs east and y south, from nought. Squares compare in (y,x) order, which settles ties.

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "common/base/enums.hpp"
#include "common/base/id_set.hpp"

namespace aliens {

enum class Square : std::uint16_t {};

inline constexpr int kMaxColumns = 26;  // one for each letter
inline constexpr int kMaxRows = 24;
// A spare row and spare columns hold the edges to the south and east.
inline constexpr int kStride = 32;
inline constexpr std::size_t kSquares = std::size_t{kStride} * (kMaxRows + 1);

template <class T>
using PerSquare = base::EnumArray<Square, T, kSquares>;

constexpr Square square_at(int x, int y) { return static_cast<Square>(y * kStride + x); }
constexpr int x_of(Square square) { return std::to_underlying(square) % kStride; }
constexpr int y_of(Square square) { return std::to_underlying(square) / kStride; }

// "A1" is the north-west corner. Either case is read.
std::string square_name(Square square);
std::optional<Square> square_named(std::string_view name);

// A4.5
inline int range(Square from, Square to) {
  return std::max(std::abs(x_of(to) - x_of(from)), std::abs(y_of(to) - y_of(from)));
}

// In the order of A7.4.
enum class Direction : std::uint8_t {
  North,
  East,
  South,
  West,
  NorthEast,
  SouthEast,
  SouthWest,
  NorthWest,
};
using Directions = base::IdSet<Direction>;
inline constexpr Directions kOrthogonals = Directions::first(4);
inline constexpr Directions kDirections = Directions::first(8);

inline constexpr base::EnumArray<Direction, int, 8> kEastward{{0, 1, 0, -1, 1, 1, -1, -1}};
inline constexpr base::EnumArray<Direction, int, 8> kSouthward{{-1, 0, 1, 0, -1, 1, 1, -1}};

// The caller knows that there is such a square.
constexpr Square beside(Square square, Direction way) {
  return static_cast<Square>(std::to_underlying(square) + kSouthward[way] * kStride +
                             kEastward[way]);
}

class Squares {
 public:
  bool contains(Square square) const { return bits_[std::to_underlying(square)]; }
  void add(Square square) { bits_[std::to_underlying(square)] = true; }
  void remove(Square square) { bits_[std::to_underlying(square)] = false; }

 private:
  std::bitset<kSquares> bits_;
};

}  // namespace aliens
