#pragma once

#include <optional>
#include <utility>

#include "common/base/time.hpp"

namespace server {

// The time that the tables go by, which stands still while the server is paused or stalled.
class PauseClock {
 public:
  bool is_paused() const { return paused_since_.has_value(); }

  base::Time table_time(base::Time real) const {
    return paused_since_.value_or(real) - not_counted_;
  }
  base::Time real_time(base::Time table) const {
    return table == base::kNever ? table : table + not_counted_;
  }

  void pause(base::Time real) { paused_since_ = real; }
  // Gives the pause's length.
  base::Duration resume(base::Time real) {
    const base::Duration length = real - std::exchange(paused_since_, std::nullopt).value();
    leave_out(length);
    return length;
  }
  void leave_out(base::Duration length) { not_counted_ += length; }

 private:
  std::optional<base::Time> paused_since_;
  base::Duration not_counted_{};
};

}  // namespace server
