#pragma once

#include <functional>
#include <future>
#include <optional>

#include "client/core/history.hpp"
#include "client/core/profile.hpp"
#include "common/platform/worker.hpp"

namespace ui {

// Reads the player's replays on a worker, since there may be many.
class HistoryReader {
 public:
  // `wake` is called, by that worker, when it has finished.
  base::Result<void> start(const client::Profile& profile, std::function<void()> wake);
  const std::optional<client::History>& poll();  // none: it is still being read

 private:
  std::optional<client::History> history_;
  std::future<client::History> coming_;
  platform::Worker worker_;
};

}  // namespace ui
