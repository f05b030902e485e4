#include "common/base/worker.hpp"

#include <future>

#include <gmock/gmock.h>

namespace base {
namespace {

TEST(Worker, RunsTasksInOrderOnAThreadOfItsOwn) {
  std::vector<int> done;
  std::promise<std::thread::id> last;
  Worker worker;
  for (int task = 0; task < 3; ++task) worker.post([&, task] { done.push_back(task); });
  worker.post([&] { worker.post([&] { last.set_value(std::this_thread::get_id()); }); });
  EXPECT_NE(last.get_future().get(), std::this_thread::get_id());
  EXPECT_THAT(done, testing::ElementsAre(0, 1, 2));
}

// Each task posts the next, so a worker that emptied its queue first would never stop.
TEST(Worker, FinishesTheTaskInHandAndDropsTheRest) {
  int begun = 0;
  int finished = 0;
  std::promise<void> running;
  std::function<void()> task;
  {
    Worker worker;
    task = [&] {
      if (++begun == 1) running.set_value();
      worker.post(task);
      std::this_thread::yield();
      ++finished;
    };
    worker.post(task);
    running.get_future().wait();
  }
  EXPECT_EQ(finished, begun);
}

}  // namespace
}  // namespace base
