#pragma once

#include <vector>

#include "common/games/mars/rules/position.hpp"

namespace mars {

// Where the scenario draws one side's figures: to its exits, counters, zones and bounties.
class Goals {
 public:
  Goals(const Position& position, Side side);

  // Only differences mean anything.
  float pull(FigureId figure, Square square) const;
  // For stepping onto the square.
  float pickings(FigureId figure, Square square) const;
  // To the exit or the uplink, for a figure that the scenario sends there.
  std::optional<int> steps_left(FigureId figure, Square square) const;

 private:
  using Steps = PerSquare<std::uint8_t>;

  // A place, and what it is worth to be there.
  struct Lure {
    Steps steps;
    float worth = 0;
    Squares squares;
  };

  float hunt(FigureId figure, Square square) const;
  float run_for_it(Square square) const;
  float uplink(FigureId figure, Square square) const;
  float zones(FigureId figure, Square square) const;
  bool is_leaving(FigureId figure) const;
  Lure lure(Squares squares, float worth) const;

  const Position& position_;
  Side side_;
  float counter_worth_ = 0;
  Lure enemies_;
  Lure quarry_;
  Lure counters_;
  Lure prize_;  // the uplink, or the loot where it has been dropped
  base::Bounded<Lure, 9> exits_;
  base::Bounded<Lure, 8> zones_;
};

}  // namespace mars
