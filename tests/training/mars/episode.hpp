#pragma once

#include <vector>

#include "common/game/random.hpp"
#include "common/games/mars/network/evaluation.hpp"
#include "tests/training/gradient.hpp"

namespace mars {

// One game of self-play, and what an actor and critic take from it: a choice becomes likelier if
// the game then went better than the network had expected.
class Episode {
 public:
  void play(const learning::Network& network, const Content& content, const Setup& setup,
            game::Random& random);
  void teach(const learning::RealWeights& weights, learning::Gradient& gradient) const;

 private:
  struct Choice {
    Side side{};
    std::vector<Candidate> candidates;
    std::vector<float> chances;
    std::size_t taken = 0;
  };
  // From one picking of a figure or a card to the next.
  struct Step {
    Evaluation expected;
    std::vector<Choice> choices;
    float luck = 0;
  };

  std::vector<Step> steps_;
  float martians_result_ = 0;
};

}  // namespace mars
