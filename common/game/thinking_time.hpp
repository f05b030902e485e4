#pragma once

#include <chrono>

#include "common/base/time.hpp"
#include "common/game/level.hpp"

namespace game {

// The longest that a search keeps anyone waiting for one decision in live play.
inline constexpr std::chrono::seconds kThinkingTime{2};

// Fires when that long has passed from now.
inline Interrupt when_thinking_time_is_up() {
  return [deadline = base::Clock::now() + kThinkingTime] { return base::Clock::now() >= deadline; };
}

}  // namespace game
