#pragma once

#include <map>

#include "client/cli/deals.hpp"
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
  std::map<mars::Ending, std::int64_t> endings;
  std::map<int, std::int64_t> lengths;  // games by their number of rounds

  SkirmishTotals& operator+=(const SkirmishTotals& other);
  int median_rounds() const;  // the lower, between two
};

base::Result<SkirmishTotals> simulate(const mars::Mars& game, const Skirmishes& skirmishes);

}  // namespace cli
