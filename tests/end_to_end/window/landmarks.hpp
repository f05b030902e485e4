#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/game/random.hpp"

namespace end_to_end {

// One line of what --describe writes.
struct Landmark {
  std::string name;
  std::string x;
  std::string y;
  std::string text;
};

std::vector<Landmark> landmarks_in(const std::string& description);
bool has_more_below(const Landmark& mark);  // it is a scrolling area that is not at its end
// Something that is lit, if anything is.
std::optional<Landmark> random_move(const std::vector<Landmark>& all, game::Random& bot_random);

}  // namespace end_to_end
