#pragma once

#include "client/cli/sim_run.hpp"
#include "common/aliens/aliens.hpp"

namespace cli {

struct Sorties {
  Dealing dealing;
  std::vector<aliens::Setup> setups;  // the games take them in turn
  game::Level bots = game::Level::Normal;
  bool check = false;  // the invariants, after every step
  // If set, it is given each game's events.
  std::function<void(const aliens::Setup&, std::span<const aliens::Event>)> on_game;
};

struct SortieTotals {
  std::int64_t decisions = 0;
  Counts<int> played;  // by the number of players
  Counts<int> won;     // likewise
  Counts<std::string> reasons;
  Counts<int> rounds;  // a campaign's are those of all its missions
  Counts<int> scores;  // of the campaigns that were won

  SortieTotals& operator+=(const SortieTotals& other);
};

base::Result<SortieTotals> simulate(const aliens::Aliens& game, const Sorties& sorties);

}  // namespace cli
