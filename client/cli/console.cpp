#include "client/cli/console.hpp"

#include <array>
#include <cerrno>
#include <system_error>

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

namespace cli {

Console::Console() : doorbell_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
  if (doorbell_ < 0) throw std::system_error(errno, std::generic_category(), "eventfd");
}

Console::~Console() { close(doorbell_); }

bool Console::is_terminal() { return isatty(STDIN_FILENO) == 1; }

bool Console::has_a_reader() { return isatty(STDOUT_FILENO) == 1; }

void Console::wake() const { eventfd_write(doorbell_, 1); }

void Console::wait_until(base::Time deadline, bool for_input) {
  constexpr std::chrono::seconds kLongestSleep{1};
  const base::Time now = base::Clock::now();
  const base::Duration time = std::clamp(deadline, now, now + kLongestSleep) - now;
  const bool reads = for_input && !ended_ && !peek_line();
  std::array<pollfd, 2> sources{{{doorbell_, POLLIN}, {reads ? STDIN_FILENO : -1, POLLIN}}};
  poll(sources.data(), sources.size(),
       static_cast<int>(ceil<std::chrono::milliseconds>(time).count()));

  eventfd_t rings = 0;
  eventfd_read(doorbell_, &rings);
  if (sources[1].revents == 0) return;
  std::array<char, kMaxLineBytes> bytes{};
  const ssize_t size = read(STDIN_FILENO, bytes.data(), bytes.size());
  ended_ = size <= 0;
  if (!ended_) unread_.append(bytes.data(), static_cast<std::size_t>(size));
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
