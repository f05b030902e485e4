#pragma once

#include <string>
#include <vector>

#include "common/games/mars/content/content.hpp"

namespace mars {

std::string scenario_title(const Content& content, ScenarioId id);  // "7. Collect Call"
// A short line for each way in which the side scores or wins.
std::vector<std::string> goals_of(const Content& content, const Scenario& scenario, Side side);
std::vector<std::string> special_rules(const Scenario& scenario);
std::string forces_text(const Content& content, const Scenario& scenario, Side side);

}  // namespace mars
