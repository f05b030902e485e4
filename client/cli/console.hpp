#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "common/base/time.hpp"

namespace cli {

// Standard input, read without ever keeping the network waiting.
class Console {
 public:
  static constexpr std::size_t kMaxLineBytes = 4096;  // a longer one is read as several

  Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console();

  static bool is_terminal();
  static bool has_a_reader();  // standard output is a terminal

  void wake() const;  // from any thread
  // Sleeps until a wake(), the deadline or, if it is wanted, more input.
  void wait_until(base::Time deadline, bool for_input);

  std::optional<std::string> peek_line() const;
  void drop_line();
  bool has_ended() const { return ended_ && unread_.empty(); }

 private:
  int doorbell_;
  std::string unread_;
  bool ended_ = false;
};

}  // namespace cli
