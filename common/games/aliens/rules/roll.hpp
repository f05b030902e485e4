#pragma once

#include <cstdint>

#include "common/games/aliens/content/terms.hpp"

namespace aliens {

inline constexpr int kFatalTotal = 10;  // A7.7

// A character's d10.
struct Roll {
  Check check{};
  CharacterId character{};
  std::uint8_t needs = 0;  // or less
  std::uint8_t die = 0;
  std::int8_t modifier = 0;
  bool is_rerolled = false;  // A12.2

  int total() const { return die + modifier; }
  bool passes() const { return total() <= needs; }
  bool is_fatal() const { return check == Check::Defense && total() >= kFatalTotal; }

  friend bool operator==(Roll, Roll) = default;
};

}  // namespace aliens
