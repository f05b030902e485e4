#pragma once

#include <cstdint>
#include <memory>

#include "common/base/result.hpp"
#include "tests/training/optimiser.hpp"

namespace learning {

// What one game brings to its training.
class SelfPlay {
 public:
  struct Needs {
    Shape shape;
    std::size_t random_features = 0;
    std::uint64_t games_per_thread = 0;
    std::string_view content;  // its source
  };

  SelfPlay() = default;
  SelfPlay(const SelfPlay&) = delete;
  SelfPlay& operator=(const SelfPlay&) = delete;
  virtual ~SelfPlay() = default;

  virtual Needs needs() const = 0;
  virtual void prepare(game::Random& /*random*/) {}
  // Plays one thread's games, and sets the gradient by them.
  virtual void play(const Optimiser& optimiser, Gradient& gradient, game::Random& random) const = 0;

  virtual std::array<std::string_view, 2> sides() const = 0;
  // The share of its games that the network wins against `normal`, which it never trains against.
  virtual double share_won(const Weights& weights, std::size_t side, int deals) const = 0;
};

// Learns a network by self-play, a batch of games at a time. The result depends on the content and
// the plan alone, and not on where the work was stopped and resumed.
class Trainer {
 public:
  static constexpr std::size_t kThreads = 2;

  struct Plan {
    std::uint64_t seed = 1;
    std::uint64_t games = 0;
    float first_rate = 0;  // which falls evenly to nothing
  };

  Trainer(std::unique_ptr<SelfPlay> game, Plan plan);

  void play_batch();
  bool is_done() const { return games_ >= plan_.games; }
  std::uint64_t games() const { return games_; }
  const SelfPlay& game() const { return *game_; }
  const Weights& weights() const { return optimiser_.rounded(); }

  std::string checkpoint() const;
  base::Result<void> resume(std::string_view checkpoint);
  // Takes another run's weights as its start.
  base::Result<void> start_from(std::string_view checkpoint);

 private:
  std::unique_ptr<SelfPlay> game_;
  SelfPlay::Needs needs_ = game_->needs();
  Plan plan_;
  game::FastRandom first_random_{plan_.seed};
  Optimiser optimiser_{needs_.shape, needs_.random_features, first_random_};
  std::vector<Gradient> gradients_{kThreads, Gradient(needs_.shape)};
  std::uint64_t games_ = 0;
};

}  // namespace learning
