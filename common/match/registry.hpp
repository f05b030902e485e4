#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "common/match/ruleset.hpp"

namespace match {

// Each game, with its standard content and set-up.
using Registry = std::vector<SharedRuleset>;

Registry all_games();

// The same, with a host's own content in place of the first game's. A failure names each mistake.
base::Result<Registry> all_games_with(const std::filesystem::path& content);

// Null if there is no such game.
SharedRuleset find_game(const Registry& games, std::string_view name);

}  // namespace match
