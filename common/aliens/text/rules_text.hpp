#pragma once

#include <string>
#include <vector>

namespace aliens {

struct Article {
  std::string title;
  std::string body;
};

// The rules in short, for a player at the table. docs/aliens-rules.md has them whole.
std::vector<Article> rules_in_short();

}  // namespace aliens
