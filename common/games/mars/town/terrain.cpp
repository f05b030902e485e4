#include "common/games/mars/town/terrain.hpp"

namespace mars {
namespace {

using Part = Spot::Part;

Squares rightwards(Squares squares) {
  return Squares::of_bits((squares - whole_column(kBoardWidth)).bits() << 1U);
}
Squares leftwards(Squares squares) {
  return Squares::of_bits((squares - whole_column(1)).bits() >> 1U);
}
Squares upwards(Squares squares) { return Squares::of_bits(squares.bits() << 8U); }
Squares downwards(Squares squares) { return Squares::of_bits(squares.bits() >> 8U); }

Squares turned(Squares squares) {
  Squares result;
  for (const Square each : squares) {
    result.add(square_at(row_of(each), kBoardWidth + 1 - column_of(each)));
  }
  return result;
}

Walls turned(Walls walls) {
  return {.right = turned(walls.above), .above = turned(rightwards(walls.right))};
}

auto& home_of(auto& terrain, Piece piece, Part part) {
  if (piece == Piece::Scenery) return terrain.scenery;
  auto& walls = piece == Piece::SolidWall ? terrain.solid : terrain.low;
  return part == Part::Right ? walls.right : walls.above;
}

}  // namespace

std::optional<Spot> Spot::beside(Square square, Direction direction) {
  const std::optional<Square> other = neighbour(square, direction);
  if (!other) return std::nullopt;
  return Spot{std::min(square, *other),
              row_of(square) == row_of(*other) ? Part::Right : Part::Above};
}

bool Spot::is_on_the_board() const {
  return part == Part::Inside ||
         (part == Part::Right ? column_of(square) : row_of(square)) < kBoardWidth;
}

Walls Walls::around(Squares squares) {
  return {.right = squares | leftwards(squares), .above = squares | downwards(squares)};
}

std::optional<Piece> Terrain::at(Spot spot) const {
  for (const Piece piece : {Piece::SolidWall, Piece::LowWall, Piece::Scenery}) {
    const bool fits = (piece == Piece::Scenery) == (spot.part == Part::Inside);
    if (fits && home_of(*this, piece, spot.part).contains(spot.square)) return piece;
  }
  return std::nullopt;
}

bool Terrain::may_move(Spot from, Spot to) const {
  return (from.part == Part::Inside) == (to.part == Part::Inside) && to.is_on_the_board() &&
         at(from) && !at(to);
}

void Terrain::move(Spot from, Spot to) {
  if (!may_move(from, to)) return;
  const Piece piece = *at(from);
  home_of(*this, piece, from.part).remove(from.square);
  home_of(*this, piece, to.part).add(to.square);
}

Terrain Terrain::turned_clockwise(int quarters) const {
  Terrain result = *this;
  for (; quarters > 0; --quarters) {
    result = {turned(result.solid), turned(result.low), turned(result.scenery)};
  }
  return result;
}

// A diagonal step needs one of the two ways round its corner to be open.
Squares Terrain::steps_from(Squares squares) const {
  const auto sideways = [&](Squares from) {
    return rightwards(from - solid.right) | (leftwards(from) - solid.right);
  };
  const auto lengthways = [&](Squares from) {
    return upwards(from - solid.above) | (downwards(from) - solid.above);
  };
  const Squares across = sideways(squares);
  const Squares along = lengthways(squares);
  return across | along | lengthways(across) | sideways(along);
}

bool Terrain::is_connected() const {
  Squares reached{Square{}};
  for (Squares before; before != reached;) reached |= steps_from(before = reached);
  return reached == kEverywhere;
}

PerSquare<std::uint8_t> steps_to(const Terrain& terrain, Squares goals) {
  PerSquare<std::uint8_t> steps;
  steps.values.fill(kOutOfReach);
  Squares reached = goals;
  for (std::uint8_t taken = 0; !goals.empty() && taken < kOutOfReach; ++taken) {
    for (const Square square : goals) steps[square] = taken;
    goals = terrain.steps_from(goals) - reached;
    reached |= goals;
  }
  return steps;
}

}  // namespace mars
