#pragma once

#include <cstdint>
#include <optional>

#include "common/games/mars/town/square.hpp"

namespace mars {

enum class Piece : std::uint8_t { SolidWall, LowWall, Scenery };

// Where a piece can stand. A wall belongs to the square at its left or under it.
struct Spot {
  enum class Part : std::uint8_t { Inside, Right, Above };

  Square square{};
  Part part{};

  // None at the board's edge, which needs no wall. The direction is a straight one.
  static std::optional<Spot> beside(Square square, Direction direction);
  bool is_on_the_board() const;

  friend bool operator==(Spot, Spot) = default;
};
inline constexpr std::array kSpotParts{Spot::Part::Inside, Spot::Part::Right, Spot::Part::Above};

struct Walls {
  Squares right;
  Squares above;

  // The side of every square that touches these.
  static Walls around(Squares squares);
  void add(Spot side) { (side.part == Spot::Part::Right ? right : above).add(side.square); }
  int count() const { return right.count() + above.count(); }
  bool meets(Walls other) const { return right.meets(other.right) || above.meets(other.above); }

  friend Walls operator|(Walls a, Walls b) { return {a.right | b.right, a.above | b.above}; }
  friend Walls operator&(Walls a, Walls b) { return {a.right & b.right, a.above & b.above}; }
  friend Walls operator-(Walls a, Walls b) { return {a.right - b.right, a.above - b.above}; }
  friend bool operator==(Walls, Walls) = default;
};

struct Terrain {
  Walls solid;
  Walls low;
  Squares scenery;

  std::optional<Piece> at(Spot spot) const;
  int pieces() const { return solid.count() + low.count() + scenery.count(); }
  // Does nothing unless there is a piece to take, and the other spot is free and of its kind.
  void move(Spot from, Spot to);
  bool may_move(Spot from, Spot to) const;
  Terrain turned_clockwise(int quarters) const;

  // M4.3 and M4.4, as far as walls go.
  Squares steps_from(Squares squares) const;
  bool is_connected() const;

  friend bool operator==(const Terrain&, const Terrain&) = default;
};

// The steps from each square to the nearest of these.
PerSquare<std::uint8_t> steps_to(const Terrain& terrain, Squares goals);
inline constexpr std::uint8_t kOutOfReach = 20;  // and anything further

}  // namespace mars
