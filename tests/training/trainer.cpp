#include "tests/training/trainer.hpp"

#include <thread>

#include "common/learning/raw_bytes.hpp"

namespace learning {
namespace {

// Adam's first steps are erratic, so the rate rises over these games.
constexpr float kWarmUpGames = 3000;

// The end of a checkpoint.
struct Progress {
  std::uint64_t seed = 0;
  std::uint64_t games = 0;
  double first_rate = 0;
  std::uint64_t cards = 0;
  std::uint64_t played = 0;
};

std::uint64_t hash_of(std::string_view content) { return std::hash<std::string_view>()(content); }

}  // namespace

Trainer::Trainer(std::unique_ptr<SelfPlay> game, Plan plan) : game_(std::move(game)), plan_(plan) {
  game_->prepare(first_random_);
}

void Trainer::play_batch() {
  game::FastRandom seeds = game::FastRandom(plan_.seed << 32U | games_).fork();
  {
    std::array<std::jthread, kThreads> threads;
    for (std::size_t thread = 0; thread < kThreads; ++thread) {
      threads[thread] = std::jthread([this, thread, random = seeds.fork()]() mutable {
        game_->play(optimiser_, gradients_[thread], random);
      });
    }
  }
  const auto played = static_cast<float>(games_);
  const float left = 1 - played / static_cast<float>(plan_.games);
  optimiser_.step(gradients_, plan_.first_rate * left * std::min(1.0F, played / kWarmUpGames));
  games_ += kThreads * needs_.games_per_thread;
}

std::string Trainer::checkpoint() const {
  std::string file;
  optimiser_.save(file);
  append_raw(Progress{plan_.seed, plan_.games, plan_.first_rate, hash_of(needs_.content), games_},
             file);
  return file;
}

base::Result<void> Trainer::start_from(std::string_view checkpoint) {
  if (checkpoint.size() == this->checkpoint().size() && optimiser_.restore(checkpoint)) return {};
  return base::failure("it is not a checkpoint of this network");
}

base::Result<void> Trainer::resume(std::string_view checkpoint) {
  if (base::Result<void> read = start_from(checkpoint); !read) return read;
  Progress saved;
  checkpoint.remove_prefix(checkpoint.size() - sizeof saved);
  take_raw(checkpoint, saved);
  const auto rate = static_cast<float>(saved.first_rate);
  if (saved.seed != plan_.seed || saved.games != plan_.games || rate != plan_.first_rate) {
    return base::failure("it is of a run with --seed {} --games {} --rate {}", saved.seed,
                         saved.games, rate);
  }
  if (saved.cards != hash_of(needs_.content))
    return base::failure("it is of a run with other cards");
  games_ = saved.played;
  return {};
}

}  // namespace learning
