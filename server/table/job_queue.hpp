#pragma once

#include <functional>
#include <optional>

#include "common/base/fair_queue.hpp"
#include "server/table/client_info.hpp"

namespace server {

// Work that is too slow for the lobby's thread, such as reading a card set. It shares nothing with
// the lobby but the place for its result.
using Job = std::function<void()>;

// Hands out one job at a time, and addresses take turns. A connection has at most one job here, and
// so has a stored table.
class JobQueue {
 public:
  // `then` is called on the lobby's thread.
  void add(const net::Origin& origin, std::optional<ConnectionId> asker, Job job,
           std::function<void()> then) {
    waiting_.push(origin, {asker, std::move(job), std::move(then)});
  }
  // Unless it has begun.
  void cancel(const net::Origin& origin, ConnectionId asker) {
    waiting_.erase_if(origin, [&](const Waiting& each) { return each.asker == asker; });
  }

  // Nothing while one is under way.
  Job begin_next() {
    if (under_way_ || waiting_.empty()) return nullptr;
    Waiting next = waiting_.pop();
    under_way_ = std::move(next.then);
    return std::move(next.job);
  }
  void finish() { std::exchange(under_way_, nullptr)(); }

 private:
  struct Waiting {
    std::optional<ConnectionId> asker;
    Job job;
    std::function<void()> then;
  };

  base::FairQueue<net::Origin, Waiting> waiting_;
  std::function<void()> under_way_;
};

}  // namespace server
