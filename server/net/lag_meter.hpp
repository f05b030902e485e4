#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "common/base/time.hpp"

namespace server {

// The longest that a timer has lately had to wait for its loop.
class LagMeter {
 public:
  static constexpr std::chrono::seconds kWindow{10};  // a lag is shown for one to two of these

  // The timer was set again at the last call, for `period`.
  void note_tick(base::Duration period, base::Time now) {
    if (now >= window_ends_) {
      earlier_ = std::exchange(longest_, {});
      window_ends_ = now + kWindow;
    }
    longest_ = std::max(longest_, now - std::exchange(last_tick_, now).value_or(now) - period);
  }
  base::Duration longest() const { return std::max(longest_, earlier_); }

 private:
  std::optional<base::Time> last_tick_;
  base::Time window_ends_;
  base::Duration longest_{};
  base::Duration earlier_{};
};

}  // namespace server
