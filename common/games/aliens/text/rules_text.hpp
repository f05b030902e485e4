#pragma once

#include <vector>

#include "common/game/words.hpp"

namespace aliens {

using game::Article;

// The rules in short, for a player at the table. docs/aliens-rules.md has them whole.
std::vector<Article> rules_in_short();

}  // namespace aliens
