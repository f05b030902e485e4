#pragma once

#include <cstdint>

#include "common/base/bounded.hpp"
#include "common/game/random.hpp"
#include "common/games/mars/content/terms.hpp"
#include "common/games/mars/town/square.hpp"

namespace mars {

inline constexpr int kMaxPool = 12;

struct Pool {
  int dice = 0;
  Needs needs{};
  bool is_clumsy = false;  // M12.13

  friend bool operator==(Pool, Pool) = default;
};

struct Roll {
  Pool pool;
  // The pool's dice, and then those that they added. Any beyond these still count.
  base::Bounded<std::uint8_t, 30> faces;
  int successes = 0;

  friend bool operator==(const Roll&, const Roll&) = default;
};

constexpr bool adds_a_die(int face, Pool pool) {
  return face == kDieFaces || (face == 1 && pool.is_clumsy);
}

int roll_die(game::Random& random);
Roll roll_test(Pool pool, game::Random& random);  // M1.4
Roll single_die(int face, Needs needs);           // which is no test, and so adds none

// Section 9.
struct EdgeSquare {
  Square square{};
  Direction inwards{};
};
Square roll_square(game::Random& random);
EdgeSquare roll_edge_square(game::Random& random);
Direction roll_direction(game::Random& random);

}  // namespace mars
