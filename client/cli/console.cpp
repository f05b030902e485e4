#include "client/cli/console.hpp"

#include <algorithm>

namespace cli {

void Console::wait_until(base::Time deadline, bool for_input) {
  constexpr std::chrono::seconds kLongestSleep{1};
  const base::Time now = base::Clock::now();
  const base::Duration time = std::clamp(deadline, now, now + kLongestSleep) - now;
  const bool reads = for_input && !ended_ && !peek_line();
  const std::optional<std::string> bytes = waiter_.wait(time, reads ? kMaxLineBytes : 0);
  ended_ = ended_ || !bytes;
  unread_ += bytes.value_or("");
}

std::optional<std::string> Console::peek_line() const {
  const std::size_t end = unread_.find('\n');
  const bool whole = end != std::string::npos || ended_ || unread_.size() >= kMaxLineBytes;
  if (unread_.empty() || !whole) return std::nullopt;
  return unread_.substr(0, std::min(end, kMaxLineBytes));
}

void Console::drop_line() {
  unread_.erase(0, peek_line().value_or("").size());
  if (unread_.starts_with('\n')) unread_.erase(0, 1);
}

}  // namespace cli
