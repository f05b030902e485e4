#pragma once

// && and || without their branches, for hot tests that the processor could not guess.

#include <concepts>

namespace base {

constexpr bool all(std::same_as<bool> auto... conditions) {
  return (static_cast<unsigned>(conditions) & ...) != 0;
}

constexpr bool any(std::same_as<bool> auto... conditions) {
  return (static_cast<unsigned>(conditions) | ...) != 0;
}

}  // namespace base
