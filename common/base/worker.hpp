#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

#include "common/base/fair_queue.hpp"

namespace base {

// A thread that runs tasks in order. Destroying it finishes the task in hand, and drops the rest.
class Worker {
 public:
  void post(std::function<void()> task) { post_for({}, std::move(task)); }
  // Owners take turns, and each one's tasks stay in order.
  void post_for(const std::string& owner, std::function<void()> task);

 private:
  void run(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any posted_;
  FairQueue<std::string, std::function<void()>> tasks_;
  std::jthread thread_{[this](const std::stop_token& stop) { run(stop); }};
};

}  // namespace base
