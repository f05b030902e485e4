#pragma once

#include <string>

#include "client/cli/printing.hpp"
#include "client/games/invaders/cli/simulation.hpp"

namespace cli {

struct SimReport {
  const invaders::CardSet& set;
  const Simulation& simulation;
  const Totals& totals;
  double cpu_seconds = 0;
};

std::string text_of(const SimReport& report);
Json json_of(const SimReport& report);

}  // namespace cli
