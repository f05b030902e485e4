#pragma once

#include "common/base/fair_queue.hpp"
#include "common/platform/worker.hpp"

namespace platform {

// What a Worker has yet to do.
class TaskQueue {
 public:
  void push(const std::string& owner, Worker::Task task) { tasks_.push(owner, std::move(task)); }
  void set_alarm(base::Time time, Worker::Task task) {
    alarm_at_ = time;
    alarm_ = std::move(task);
  }

  base::Time next_due() const { return tasks_.empty() ? alarm_at_ : base::Time::min(); }
  // One must be due.
  Worker::Task pop() {
    if (!tasks_.empty()) return tasks_.pop();
    alarm_at_ = base::kNever;
    return std::exchange(alarm_, nullptr);
  }

 private:
  base::FairQueue<std::string, Worker::Task> tasks_;
  base::Time alarm_at_ = base::kNever;
  Worker::Task alarm_;
};

}  // namespace platform
