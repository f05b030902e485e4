#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>

#include "common/invaders/invaders.hpp"

namespace cli {

struct Simulation {
  std::int64_t games = 0;
  std::uint64_t seed = 0;
  invaders::PerSide<game::Level> bots;
  bool check = false;  // the invariants, after every step
  // If set, it is given each game's events, in the games' order.
  std::function<void(std::span<const invaders::Event>)> on_game;
};

struct Totals {
  std::map<std::string, std::int64_t> wins;     // by side
  std::map<std::string, std::int64_t> reasons;  // by code
  std::map<int, std::int64_t> lengths;          // games by their number of rounds
  std::int64_t decisions = 0;

  double median_rounds() const;

  friend bool operator==(const Totals&, const Totals&) = default;
};

// Plays on every core. Each game has its own seed, so the totals do not depend on how many.
base::Result<Totals> simulate(const invaders::Invaders& game, const Simulation& simulation);

}  // namespace cli
