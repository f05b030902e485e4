#pragma once

#include <filesystem>
#include <span>

#include "common/match/registry.hpp"

namespace match {

// The build defines this, from its list of games.
using RulesetFactory = base::Result<SharedRuleset> (*)(const std::filesystem::path& content);
std::span<const RulesetFactory> ruleset_factories();

Registry all_games();
// The same, with a host's own content in place of the first game's. A failure names each mistake.
base::Result<Registry> all_games_with(const std::filesystem::path& content);

}  // namespace match
