#include "common/games/all_games.hpp"

namespace match {

// Nothing in it can change, and reading a game's content takes milliseconds.
Registry all_games() {
  static const Registry games = [] {
    Registry all;
    for (const RulesetFactory make : ruleset_factories()) all.push_back(make({}).value());
    return all;
  }();
  return games;
}

base::Result<Registry> all_games_with(const std::filesystem::path& content) {
  const base::Result<SharedRuleset> first = ruleset_factories().front()(content);
  if (!first) return std::unexpected(first.error());
  Registry games = all_games();
  games.front() = *first;
  return games;
}

}  // namespace match
