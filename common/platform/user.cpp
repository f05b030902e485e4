#include "common/platform/user.hpp"

#include <ctime>

#include <fmt/chrono.h>

namespace platform {

std::string local_time_text(std::chrono::system_clock::time_point time) {
  const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
  std::tm parts{};
  localtime_r(&seconds, &parts);
  return fmt::format("{:%F %R}", parts);
}

}  // namespace platform
