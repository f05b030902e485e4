#pragma once

#include <algorithm>
#include <cstdint>

namespace game {

// How many cards each player changes between two games of a series.
enum class SwapSize : std::uint8_t {};

// What a bot names, and what a person is offered first.
constexpr SwapSize usual_swap(SwapSize largest) { return std::min(SwapSize{5}, largest); }

// For a number from the wire. One that is too large stays too large.
constexpr SwapSize swap_size(std::uint32_t cards) {
  return static_cast<SwapSize>(std::min<std::uint32_t>(cards, UINT8_MAX));
}

}  // namespace game
