#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "client/cli/deals.hpp"
#include "client/games/invaders/cli/totals.hpp"

namespace cli {

struct Simulation {
  Dealing dealing;
  invaders::PerSide<game::Level> bots;
  // If set, it gives each deal its decks.
  std::function<invaders::Setup(game::Random&)> set_up;
  // If set, it is given each game's events.
  std::function<void(std::span<const invaders::Event>)> on_game;
};

// Legal decks, of any size that the set allows.
invaders::Setup random_set_up(const invaders::CardSet& set, game::Random& random);

// Plays on every core. Each game has its own seed, so the totals do not depend on how many.
base::Result<Totals> simulate(const invaders::Invaders& game, const Simulation& simulation);

}  // namespace cli
