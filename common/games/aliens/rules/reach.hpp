#pragma once

// A6.1: where a character can walk.

#include <vector>

#include "common/games/aliens/rules/position.hpp"

namespace aliens {

class Reach {
 public:
  // The best way to one square: past the fewest sentry shots, and then the shortest.
  struct Way {
    Square square{};
    std::uint8_t steps = 0;
    std::uint8_t sentry_shots = 0;
    std::uint16_t before = 0;  // the way that it continues
  };

  Reach(const Position& position, CharacterId character, int steps);

  // To each square that the move may end on, in (y,x) order.
  const std::vector<Way>& ends() const { return ends_; }
  const Way* to(Square square) const;
  Path path(Way way) const;  // the first step is last

 private:
  std::vector<Way> ways_;
  std::vector<Way> ends_;
};

// A6.1: entering it ends a move.
bool is_beside_an_enemy(const Position& position, Square square);

}  // namespace aliens
