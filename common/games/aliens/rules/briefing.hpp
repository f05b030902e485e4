#pragma once

// A decision as a player is shown it: each option, with what it costs and risks.

#include "common/games/aliens/rules/decision.hpp"

namespace aliens {

struct Offer {
  Option option;
  int exhausts = 0;
  std::optional<int> needs;  // or less on a d10, for an attack or a Tech test
  int sentry_shots = 0;      // that a move would draw

  friend bool operator==(const Offer&, const Offer&) = default;
};

struct Briefing {
  Prompt prompt{};
  std::vector<Offer> offers;

  friend bool operator==(const Briefing&, const Briefing&) = default;
};

// For a board on which somebody is being asked.
Briefing brief(const Content& content, const Board& board);

// The steps that a Move or a Step would take for the question that is open.
int steps_for(const Position& position, Do kind);

}  // namespace aliens
