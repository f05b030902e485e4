#pragma once

// What differs when every seat plays for one side, and the game itself plays the enemy.

#include <algorithm>
#include <functional>
#include <string_view>

#include "common/match/ruleset.hpp"

namespace match {

// Reasons for an outcome that the server gives, with no winner.
inline constexpr std::string_view kGivenUp = "given_up";  // by every person of a cooperative match
inline constexpr std::string_view kTooLong = "too_long";  // for its record; the match is void

inline bool is_cooperative(const Ruleset& ruleset) {
  return std::ranges::adjacent_find(ruleset.sides(), std::not_equal_to()) == ruleset.sides().end();
}

}  // namespace match
