#pragma once

#include <functional>
#include <vector>

#include "common/base/result.hpp"
#include "server/match/ruleset.hpp"

namespace server {

struct RegisteredGame {
  SharedRuleset standard;  // shared by every table that brings no content of its own
  std::function<base::Result<SharedRuleset>(std::string_view content)> load;
};

using Registry = std::vector<RegisteredGame>;

Registry all_games();

}  // namespace server
