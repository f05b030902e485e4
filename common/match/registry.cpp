#include "common/match/registry.hpp"

#include "common/match/ruleset_of.hpp"
#include "common/wire/invaders_codec.hpp"

namespace match {

Registry all_games() {
  return {
      std::make_shared<const RulesetOf<invaders::Invaders>>(invaders::Invaders()),
  };
}

SharedRuleset find_game(const Registry& games, std::string_view name) {
  const auto found = std::ranges::find(games, name, &Ruleset::name);
  return found == games.end() ? nullptr : *found;
}

}  // namespace match
