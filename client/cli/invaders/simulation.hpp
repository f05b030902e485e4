#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "client/cli/invaders/totals.hpp"

namespace cli {

struct Simulation {
  std::int64_t games = 0;
  std::uint64_t seed = 0;
  invaders::PerSide<game::Level> bots;
  bool both_sides = false;  // each deal is played again with the bots' sides swapped
  bool check = false;       // the invariants, after every step
  // If set, it gives each deal its decks.
  std::function<invaders::Setup(game::Random&)> set_up;
  // If set, it is given each game's events, in the games' order.
  std::function<void(std::span<const invaders::Event>)> on_game;
  // If set, it is told after each game how many have ended, by one thread at a time.
  std::function<void(std::int64_t)> on_progress;
};

// Legal decks, of any size that the set allows.
invaders::Setup random_set_up(const invaders::CardSet& set, game::Random& random);

// Plays on every core. Each game has its own seed, so the totals do not depend on how many.
base::Result<Totals> simulate(const invaders::Invaders& game, const Simulation& simulation);

}  // namespace cli
