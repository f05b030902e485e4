#include "common/match/registry.hpp"

#include <algorithm>

namespace match {

SharedRuleset find_game(const Registry& games, std::string_view name) {
  const auto found = std::ranges::find(games, name, &Ruleset::name);
  return found == games.end() ? nullptr : *found;
}

}  // namespace match
