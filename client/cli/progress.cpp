#include "client/cli/progress.hpp"

#include <fmt/core.h>

namespace cli {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view kWipeLine = "\r\x1b[K";

}  // namespace

Progress::Progress(std::ostream& out, Output output, std::int64_t games, base::Time began)
    : out_(out), output_(output), games_(games), began_(began), shown_(began) {}

Progress::~Progress() {
  if (output_ == Output::Terminal && shown_ != began_) out_ << kWipeLine << std::flush;
}

void Progress::reach(std::int64_t ended, base::Time now) {
  if (now - shown_ < (output_ == Output::Terminal ? 200ms : 5s)) return;
  shown_ = now;
  const double done = static_cast<double>(ended) / static_cast<double>(games_);
  const auto left = std::chrono::ceil<std::chrono::seconds>((now - began_) * (1 - done) / done);
  const std::string line = fmt::format("{} of {} games, {}%, about {}:{:02} left", ended, games_,
                                       100 * ended / games_, left / 1min, left % 1min / 1s);
  if (output_ == Output::Terminal) {
    out_ << kWipeLine << line << std::flush;
  } else {
    out_ << line << '\n' << std::flush;
  }
}

}  // namespace cli
