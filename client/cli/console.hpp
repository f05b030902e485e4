#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "common/base/time.hpp"
#include "common/platform/terminal.hpp"

namespace cli {

// Standard input, read without ever keeping the network waiting.
class Console {
 public:
  static constexpr std::size_t kMaxLineBytes = 4096;  // a longer one is read as several

  static bool is_terminal() { return platform::is_terminal(platform::Stream::Input); }
  static bool has_a_reader() { return platform::is_terminal(platform::Stream::Output); }

  void wake() const { waiter_.wake(); }  // from any thread
  // Sleeps until a wake(), the deadline or, if it is wanted, more input.
  void wait_until(base::Time deadline, bool for_input);

  std::optional<std::string> peek_line() const;
  void drop_line();
  bool has_ended() const { return ended_ && unread_.empty(); }

 private:
  platform::InputWaiter waiter_;
  std::string unread_;
  bool ended_ = false;
};

}  // namespace cli
