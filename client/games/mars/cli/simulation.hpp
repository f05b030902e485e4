#pragma once

#include "client/cli/sim_run.hpp"
#include "common/games/mars/mars.hpp"

namespace cli {

struct MarsSimulation {
  Dealing dealing;
  mars::Setup setup;
  mars::PerSide<game::Level> bots;
  // If set, it is given each game's events.
  std::function<void(std::span<const mars::Event>)> on_game;
};

struct MarsTotals {
  std::int64_t games = 0;
  std::int64_t decisions = 0;
  mars::PerSide<std::int64_t> wins;
  std::int64_t wins_of_first_bot = 0;
  Counts<mars::Ending> endings;
  Counts<int> rounds;

  MarsTotals& operator+=(const MarsTotals& other);
};

base::Result<MarsTotals> simulate(const mars::Mars& game, const MarsSimulation& plan);

}  // namespace cli
