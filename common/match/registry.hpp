#pragma once

#include <string_view>
#include <vector>

#include "common/match/ruleset.hpp"

namespace match {

// Each game, with its standard content and set-up.
using Registry = std::vector<SharedRuleset>;

// Null if there is no such game.
SharedRuleset find_game(const Registry& games, std::string_view name);

}  // namespace match
