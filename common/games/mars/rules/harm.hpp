#pragma once

// What an attack does to its target, whoever or whatever made it.

#include "common/games/mars/rules/referee.hpp"

namespace mars {

struct Cause {
  Method method{};
  std::optional<Side> side;  // none: an event
  std::optional<FigureId> figure;
};

struct Hit {
  int successes = 0;
  bool pierces = false;
  Cause cause;
};

// Gives its successes.
int roll(Referee& referee, FigureId figure, Test test, Pool pool);

// The target's side of a shot. Each says whether it died.
bool weather(Referee& referee, FigureId target, const Hit& hit, int boost = 0);
bool kill(Referee& referee, FigureId victim, const Cause& cause);

void test_nerves(Referee& referee, Squares squares);  // M7.1

// A card's Shoot attack, on all who are there (M6.3 and M8.8).
void strike(Referee& referee, const Strike& effect, Squares squares, std::optional<Side> by);

}  // namespace mars
