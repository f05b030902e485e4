#pragma once

#include <functional>
#include <mutex>
#include <stdexcept>
#include <thread>
#include <vector>

#include <fmt/format.h>

#include "common/base/result.hpp"
#include "common/game/random.hpp"

namespace cli {

struct Deal {
  std::int64_t number = 0;  // from one
  game::FastRandom seed{0};
  bool swapped = false;  // the bots' sides
};

struct Dealing {
  std::int64_t games = 0;
  std::uint64_t seed = 0;
  bool both_sides = false;  // each deal is played again, swapped
  bool check = false;       // the invariants, after every step
  bool in_order = false;    // and so on one core
  // If set, it is told after each game how many have ended, by one thread at a time.
  std::function<void(std::int64_t)> on_progress;
};

void check_invariants(const Dealing& dealing, const auto& game, const auto& state) {
  const auto broken = dealing.check ? game.broken_invariant(state) : std::nullopt;
  if (broken) throw std::logic_error(std::string(*broken));
}

// Gives each core a player, and adds up their totals. Each game has its own seed, so the sum does
// not depend on how many there are. A player throws a logic_error for a fault in the engine.
auto play_deals(const Dealing& dealing, const auto& make_player) {
  using Sum = std::remove_cvref_t<decltype(make_player().totals())>;
  std::mutex mutex;  // for all that follows; a game is played outside it
  game::FastRandom seeds(dealing.seed);
  Deal latest;
  std::int64_t ended = 0;
  Sum totals;
  std::optional<std::string> fault;

  const auto work = [&] {
    auto player = make_player();
    std::unique_lock lock(mutex);
    while (latest.number < dealing.games && !fault) {
      latest.swapped = ++latest.number % 2 == 0 && dealing.both_sides;
      if (!latest.swapped) latest.seed = seeds.fork();
      const Deal deal = latest;
      lock.unlock();
      try {
        player.play(deal);
        lock.lock();
      } catch (const std::logic_error& error) {
        lock.lock();
        fault = fmt::format("game {} of seed {}: {}", deal.number, dealing.seed, error.what());
      }
      if (dealing.on_progress) dealing.on_progress(++ended);
    }
    totals += player.totals();
  };
  {
    const unsigned threads = dealing.in_order ? 1 : std::thread::hardware_concurrency();
    std::vector<std::jthread> helpers;
    for (unsigned count = 1; count < threads; ++count) helpers.emplace_back(work);
    work();
  }
  return fault ? std::unexpected(*fault) : base::Result<Sum>(totals);
}

}  // namespace cli
