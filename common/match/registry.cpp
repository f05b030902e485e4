#include "common/match/registry.hpp"

#include "common/match/ruleset_of.hpp"
#include "common/wire/aliens_codec.hpp"
#include "common/wire/invaders_codec.hpp"
#include "common/wire/mars_codec.hpp"

namespace match {

// Nothing in it can change, and reading a game's content takes milliseconds.
Registry all_games() {
  static const Registry games{
      std::make_shared<const RulesetOf<invaders::Invaders>>(invaders::Invaders()),
      std::make_shared<const RulesetOf<mars::Mars>>(mars::Mars()),
      std::make_shared<const RulesetOf<aliens::Aliens>>(aliens::Aliens()),
  };
  return games;
}

base::Result<Registry> all_games_with(const std::filesystem::path& content) {
  const base::Result<invaders::SharedCardSet> cards = invaders::load_card_set_file(content);
  if (!cards) return std::unexpected(cards.error());
  Registry games = all_games();
  games.front() = std::make_shared<const RulesetOf<invaders::Invaders>>(invaders::Invaders(*cards));
  return games;
}

SharedRuleset find_game(const Registry& games, std::string_view name) {
  const auto found = std::ranges::find(games, name, &Ruleset::name);
  return found == games.end() ? nullptr : *found;
}

}  // namespace match
