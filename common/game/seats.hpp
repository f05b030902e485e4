#pragma once

#include <ranges>

#include "common/game/seat.hpp"

namespace game {

// Every seat of a table of this size, in order.
inline auto seats(std::size_t count) {
  return std::views::iota(std::size_t{0}, count) |
         std::views::transform([](std::size_t index) { return static_cast<Seat>(index); });
}

}  // namespace game
