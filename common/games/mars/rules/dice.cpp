#include "common/games/mars/rules/dice.hpp"

namespace mars {

int roll_die(game::Random& random) { return 1 + static_cast<int>(random.below(kDieFaces)); }

Roll roll_test(Pool pool, game::Random& random) {
  Roll roll{.pool = pool};
  for (int left = pool.dice; left > 0; --left) {
    const int face = roll_die(random);
    if (!roll.faces.full()) roll.faces.push_back(static_cast<std::uint8_t>(face));
    if (std::cmp_greater_equal(face, std::to_underlying(pool.needs))) ++roll.successes;
    if (adds_a_die(face, pool)) ++left;
  }
  return roll;
}

Roll single_die(int face, Needs needs) {
  return {.pool = {1, needs},
          .faces = {static_cast<std::uint8_t>(face)},
          .successes = std::cmp_greater_equal(face, std::to_underlying(needs)) ? 1 : 0};
}

Square roll_square(game::Random& random) {
  const int row = roll_die(random);
  return square_at(roll_die(random), row);
}

EdgeSquare roll_edge_square(game::Random& random) {
  const int edge = roll_die(random);
  const int place = roll_die(random);
  if (edge <= 2) return {square_at(place, 1), Direction::Up};
  if (edge <= 4) return {square_at(1, place), Direction::Right};
  if (edge <= 6) return {square_at(kBoardWidth, place), Direction::Left};
  return {square_at(place, kBoardWidth), Direction::Down};
}

Direction roll_direction(game::Random& random) {
  return static_cast<Direction>(roll_die(random) - 1);
}

}  // namespace mars
