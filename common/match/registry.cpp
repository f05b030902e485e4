#include "common/match/registry.hpp"

#include "common/match/ruleset_of.hpp"
#include "common/wire/invaders_codec.hpp"

namespace match {

// Nothing in it can change, and reading a game's content takes milliseconds.
Registry all_games() {
  static const Registry games{
      std::make_shared<const RulesetOf<invaders::Invaders>>(invaders::Invaders()),
  };
  return games;
}

SharedRuleset find_game(const Registry& games, std::string_view name) {
  const auto found = std::ranges::find(games, name, &Ruleset::name);
  return found == games.end() ? nullptr : *found;
}

}  // namespace match
