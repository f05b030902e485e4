#pragma once

// Numbers that both ends must agree on. docs/protocol.md explains them.

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "common/base/text.hpp"

namespace wire {

inline constexpr std::uint32_t kOldestVersion = 1;
inline constexpr std::uint32_t kNewestVersion = 1;

inline constexpr std::size_t kKibibyte = 1024;
inline constexpr std::size_t kMaxClientFrameBytes = 260 * kKibibyte;   // a card set and its request
inline constexpr std::size_t kMaxServerFrameBytes = 4096 * kKibibyte;  // a long match's whole log

inline constexpr std::size_t kMaxNameLength = 24;  // in characters

inline bool is_valid_name(std::string_view name) {
  const std::size_t length = base::plain_length(name).value_or(0);
  return length > 0 && length <= kMaxNameLength;
}

// Counts one seat's decisions. An answer quotes it, so a late or repeated one changes nothing.
enum class DecisionId : std::uint64_t {};

}  // namespace wire
