#pragma once

// A decision as a player is given it: each option with its forecast, and each action that is not
// offered with the reason, so that no client has to know the rules.

#include <optional>
#include <vector>

#include "common/games/invaders/rules/actions.hpp"
#include "common/games/invaders/rules/view.hpp"

namespace invaders {

struct Offer {
  Option option;
  bool loses = false;  // I10.3: unless the other side steps in, the game is lost by it
  // The next attack's drain afterwards, if nothing but payment remains to be chosen.
  std::optional<int> attack_drain;

  friend bool operator==(const Offer&, const Offer&) = default;
};

struct Barred {
  Option action;
  Obstacle obstacle{};

  friend bool operator==(const Barred&, const Barred&) = default;
};

struct Briefing {
  Prompt prompt{};
  int remaining = 0;
  std::vector<Offer> offers;  // in decision()'s order
  std::vector<Barred> barred;

  friend bool operator==(const Briefing&, const Briefing&) = default;
};

// Made from the view alone, so that a forecast can give nothing away. The viewer must be asked.
Briefing brief(const CardSet& set, const View& view);

}  // namespace invaders
