#pragma once

#include <functional>
#include <memory>
#include <string>

#include "common/base/time.hpp"

namespace platform {

// Runs tasks in order, away from its caller: on a thread of its own, or in a browser between
// frames. Long work must therefore be cut into steps of a few milliseconds, if a client does it.
class Worker {
 public:
  using Task = std::function<void()>;
  using Step = std::function<bool()>;  // says whether there is more to do

  Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();  // stops

  void post(Task task) { post_for({}, std::move(task)); }
  // Owners take turns, and each one's tasks stay in order.
  void post_for(const std::string& owner, Task task);
  // Other tasks may come between its steps.
  void post_steps(Step step) { repeat(std::make_shared<Step>(std::move(step))); }
  // There is one alarm, so this takes the place of any that has not yet rung.
  void set_alarm(base::Time time, Task task);

  // Finishes the task in hand, and never begins another.
  void stop();

 private:
  struct State;

  void repeat(const std::shared_ptr<Step>& step) {
    post([this, step] {
      if ((*step)()) repeat(step);
    });
  }

  std::unique_ptr<State> state_;
};

}  // namespace platform
