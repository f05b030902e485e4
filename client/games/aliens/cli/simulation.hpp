#pragma once

#include "client/cli/sim_run.hpp"
#include "common/games/aliens/aliens.hpp"

namespace cli {

struct AliensSimulation {
  Dealing dealing;
  std::vector<aliens::Setup> setups;  // the games take them in turn
  game::Level bots = game::Level::Normal;
  // If set, it is given each game's events.
  std::function<void(const aliens::Setup&, std::span<const aliens::Event>)> on_game;
};

struct AliensTotals {
  std::int64_t decisions = 0;
  Counts<int> played;  // by the number of players
  Counts<int> won;     // by the number of players
  Counts<std::string> reasons;
  Counts<int> rounds;  // a campaign's are those of all its missions
  Counts<int> scores;  // of the campaigns that were won

  AliensTotals& operator+=(const AliensTotals& other);
};

base::Result<AliensTotals> simulate(const aliens::Aliens& game, const AliensSimulation& plan);

}  // namespace cli
