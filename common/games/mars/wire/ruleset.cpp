#include "common/games/mars/wire/ruleset.hpp"

#include "common/games/mars/wire/codec.hpp"
#include "common/match/ruleset_of.hpp"

namespace mars {

base::Result<match::SharedRuleset> ruleset(const std::filesystem::path& content) {
  return match::ruleset_of<Mars>(content);
}

}  // namespace mars
