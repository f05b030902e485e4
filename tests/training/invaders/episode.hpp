#pragma once

#include <vector>

#include "common/game/random.hpp"
#include "common/games/invaders/bot/planner.hpp"
#include "tests/training/gradient.hpp"

namespace invaders {

// One game of self-play, and what temporal-difference learning takes from it.
class Episode {
 public:
  void play(const SetNetwork& network, const Setup& setup, game::Random& random);
  void teach(const SetNetwork& network, const learning::RealWeights& weights,
             learning::Gradient& gradient, game::Random& random) const;

 private:
  struct Step {
    State state;
    Moment moment{};
    bool was_explored = false;  // an option other than the best was taken before the next step
  };

  std::vector<Step> steps_;
  bool invader_won_ = false;
};

}  // namespace invaders
