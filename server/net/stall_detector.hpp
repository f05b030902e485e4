#pragma once

#include <optional>
#include <utility>

#include "common/base/time.hpp"

namespace server {

// Notices that a thread was held up, as by SIGSTOP, swapping or a long computation.
class StallDetector {
 public:
  static constexpr std::chrono::milliseconds kPeriod{100};  // call note() at least this often
  static constexpr std::chrono::milliseconds kLongestGap{250};

  // Gives the length of the stall that has just ended, if one has.
  std::optional<base::Duration> note(base::Time now) {
    const base::Duration gap = now - std::exchange(last_, now).value_or(now);
    return gap > kLongestGap ? std::optional(gap) : std::nullopt;
  }

 private:
  std::optional<base::Time> last_;
};

}  // namespace server
