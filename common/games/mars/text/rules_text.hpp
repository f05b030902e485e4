#pragma once

#include <vector>

#include "common/game/words.hpp"
#include "common/games/mars/content/content.hpp"

namespace mars {

using game::Article;

// The rules in short, for a player at the table. docs/mars-rules.md has them whole.
std::vector<Article> rules_in_short();
// Those, and then each skill.
std::vector<Article> rules_and_skills();

}  // namespace mars
