#include "common/games/aliens/wire/ruleset.hpp"

#include "common/games/aliens/wire/codec.hpp"
#include "common/match/ruleset_of.hpp"

namespace aliens {

base::Result<match::SharedRuleset> ruleset(const std::filesystem::path& content) {
  return match::ruleset_of<Aliens>(content);
}

}  // namespace aliens
