#pragma once

#include <deque>
#include <utility>

#include "client/core/server_state.hpp"
#include "common/wire/protocol.hpp"

namespace client {

// Updates that have come, and have yet to be shown.
class UpdateQueue {
 public:
  static constexpr std::size_t kMaxUpdates = 20'000;
  static constexpr std::size_t kMaxBytes = 8 * wire::kMaxServerFrameBytes;

  bool empty() const { return updates_.empty(); }
  bool is_over_limit() const { return updates_.size() > kMaxUpdates || bytes_ > kMaxBytes; }

  void push(Update update, std::size_t bytes) {
    updates_.emplace_back(std::move(update), bytes);
    bytes_ += bytes;
  }

  Update pop() {
    Update update = std::move(updates_.front().first);
    bytes_ -= updates_.front().second;
    updates_.pop_front();
    return update;
  }

 private:
  std::deque<std::pair<Update, std::size_t>> updates_;  // each with its size
  std::size_t bytes_ = 0;
};

}  // namespace client
