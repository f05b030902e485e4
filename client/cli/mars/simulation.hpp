#pragma once

#include "client/cli/sim_run.hpp"
#include "common/mars/mars.hpp"

namespace cli {

struct Skirmishes {
  Dealing dealing;
  mars::Setup setup;
  mars::PerSide<game::Level> bots;
  bool check = false;  // the invariants, after every step
  // If set, it is given each game's events.
  std::function<void(std::span<const mars::Event>)> on_game;
};

struct SkirmishTotals {
  std::int64_t games = 0;
  std::int64_t decisions = 0;
  mars::PerSide<std::int64_t> wins;
  std::int64_t wins_of_first_bot = 0;
  Counts<mars::Ending> endings;
  Counts<int> rounds;

  SkirmishTotals& operator+=(const SkirmishTotals& other);
};

base::Result<SkirmishTotals> simulate(const mars::Mars& game, const Skirmishes& skirmishes);

}  // namespace cli
