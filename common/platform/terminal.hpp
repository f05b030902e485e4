#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "common/base/time.hpp"

namespace platform {

enum class Stream : std::uint8_t { Input, Output, Errors };
bool is_terminal(Stream stream);

// Waits for standard input in a way that another thread can cut short.
class InputWaiter {
 public:
  InputWaiter();
  InputWaiter(const InputWaiter&) = delete;
  InputWaiter& operator=(const InputWaiter&) = delete;
  ~InputWaiter();

  void wake() const;  // from any thread
  // Reads at most that much, and so perhaps nothing. No string: the input has ended.
  std::optional<std::string> wait(base::Duration longest, std::size_t max_bytes) const;

 private:
  int wake_event_;
};

}  // namespace platform
