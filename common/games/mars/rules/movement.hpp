#pragma once

// Where a figure may go (section 4).

#include "common/games/mars/rules/position.hpp"

namespace mars {

struct Reach {
  Squares near;  // in one step
  Squares far;   // only in two

  Squares all() const { return near | far; }
};

// It may be entering. Whether it is rattled is the caller's to ask.
Reach reach_of(const Position& position, FigureId figure, int steps);

// The last step first. Of several ways, it takes one over something that is worth picking up.
base::Bounded<Square, 2> path_to(const Position& position, FigureId figure, Square destination);

// The points for leaving the board from that square, if it may.
std::optional<int> exit_points(const Position& position, FigureId figure, Square square);

// Where a scatter ends (M9.3). It stops on reaching any of `stops`.
Square scattered(const Position& position, Square from, Direction direction, int squares,
                 Squares stops);

// The edge squares that a side's figures may come back by (M15.21).
Squares edge_open_to(const Position& position, Side side);

// The figure that is to be deployed now, if any, and where it may go.
std::optional<FigureId> next_to_deploy(const Position& position);
Squares deployment_squares(const Position& position, FigureId figure);

}  // namespace mars
