#include "common/platform/browser/workers.hpp"

#include <algorithm>
#include <vector>

#include "common/platform/task_queue.hpp"

namespace platform {

namespace {

// The one that has waited longest is first.
std::vector<TaskQueue*>& queues() {
  static std::vector<TaskQueue*> all;
  return all;
}

}  // namespace

struct Worker::State {
  TaskQueue queue;
};

Worker::Worker() : state_(std::make_unique<State>()) { queues().push_back(&state_->queue); }
Worker::~Worker() { stop(); }

void Worker::post_for(const std::string& owner, Task task) {
  state_->queue.push(owner, std::move(task));
}
void Worker::set_alarm(base::Time time, Task task) {
  state_->queue.set_alarm(time, std::move(task));
}
void Worker::stop() { std::erase(queues(), &state_->queue); }

base::Time run_workers_until(base::Time end) {
  while (!queues().empty()) {
    const auto first = std::ranges::min_element(queues(), {}, &TaskQueue::next_due);
    TaskQueue& queue = **first;
    const base::Time now = base::Clock::now();
    if (queue.next_due() > now || now >= end) return std::max(queue.next_due(), now);
    std::rotate(first, first + 1, queues().end());
    queue.pop()();
  }
  return base::kNever;
}

}  // namespace platform
