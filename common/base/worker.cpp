#include "common/base/worker.hpp"

namespace base {

void Worker::post_for(const std::string& owner, std::function<void()> task) {
  const std::scoped_lock lock(mutex_);
  tasks_.push(owner, std::move(task));
  posted_.notify_one();
}

void Worker::run(const std::stop_token& stop) {
  for (;;) {
    std::unique_lock lock(mutex_);
    posted_.wait(lock, stop, [this] { return !tasks_.empty(); });
    if (stop.stop_requested()) return;
    const std::function<void()> task = tasks_.pop();
    lock.unlock();
    task();
  }
}

}  // namespace base
