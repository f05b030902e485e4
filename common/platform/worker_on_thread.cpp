#include <condition_variable>
#include <mutex>
#include <thread>

#include "common/platform/task_queue.hpp"

namespace platform {

struct Worker::State {
  void run(const std::stop_token& stop) {
    while (const Task task = next_task(stop)) task();
  }

  Task next_task(const std::stop_token& stop) {
    constexpr std::chrono::hours kLongestWait{1};  // to wait for ever would overflow
    std::unique_lock lock(mutex);
    while (!stop.stop_requested()) {
      const base::Time due = queue.next_due();
      const base::Time now = base::Clock::now();
      if (due <= now) return queue.pop();
      changed.wait_until(lock, stop, std::min(due, now + kLongestWait),
                         [&] { return queue.next_due() < due; });
    }
    return nullptr;
  }

  std::mutex mutex;
  std::condition_variable_any changed;
  TaskQueue queue;
  std::jthread thread{[this](const std::stop_token& stop) { run(stop); }};
};

Worker::Worker() : state_(std::make_unique<State>()) {}
Worker::~Worker() { stop(); }

void Worker::post_for(const std::string& owner, Task task) {
  const std::scoped_lock lock(state_->mutex);
  state_->queue.push(owner, std::move(task));
  state_->changed.notify_one();
}

void Worker::set_alarm(base::Time time, Task task) {
  const std::scoped_lock lock(state_->mutex);
  state_->queue.set_alarm(time, std::move(task));
  state_->changed.notify_one();
}

void Worker::stop() { state_->thread = {}; }

}  // namespace platform
