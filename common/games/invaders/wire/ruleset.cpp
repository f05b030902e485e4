#include "common/games/invaders/wire/ruleset.hpp"

#include "common/games/invaders/wire/codec.hpp"
#include "common/match/ruleset_of.hpp"

namespace invaders {

base::Result<match::SharedRuleset> ruleset(const std::filesystem::path& content) {
  return match::ruleset_of<Invaders>(content);
}

}  // namespace invaders
