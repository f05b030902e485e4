#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>

#include "common/base/time.hpp"

namespace net {

using base::Clock;

struct Rate {
  int messages_per_second = 0;
  int burst = 0;
};

// A token bucket, kept as the time at which it will be full again.
class RateLimit {
 public:
  // A large message counts as many, since it takes as long to handle.
  static constexpr std::size_t kBytesPerMessage = 256;

  explicit RateLimit(Rate rate)
      : interval_(Clock::duration(std::chrono::seconds(1)) / rate.messages_per_second),
        burst_(interval_ * rate.burst) {}

  // Counts a message, and says how long to wait before taking the next.
  Clock::duration charge(std::size_t bytes, Clock::time_point now) {
    const auto messages = static_cast<Clock::rep>(1 + bytes / kBytesPerMessage);
    full_at_ = std::max(full_at_, now) + interval_ * messages;
    return std::max(full_at_ - now - burst_, Clock::duration::zero());
  }

  // Counts a small message only if it is within the rate, and says whether it is.
  bool allows(Clock::time_point now) {
    if (full_at_ + interval_ > now + burst_) return false;
    charge(0, now);
    return true;
  }

 private:
  Clock::duration interval_;
  Clock::duration burst_;
  Clock::time_point full_at_;
};

}  // namespace net
