#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "common/base/time.hpp"
#include "common/base/worker.hpp"
#include "common/match/ruleset.hpp"

namespace server {

// The threads that bots think on. Quick bots have one to themselves. Searches share the rest, at a
// low priority, and each is answered within game::kThinkingTime of being asked for: a crowd of them
// makes each shallower, and none later. Destroying the pool interrupts them, and drops their
// replies.
class BotPool {
 public:
  // Called on one of the pool's threads. None: the bot failed.
  using Reply = std::function<void(std::optional<game::OptionIndex>)>;

  static constexpr unsigned kMaxSearchThreads = 8;

  static unsigned half_the_cores();  // from 1 to kMaxSearchThreads

  explicit BotPool(unsigned search_threads = half_the_cores(),
                   std::function<base::Time()> now = base::Clock::now);

  void ask(game::Level level, match::BotThought thought, Reply reply);

 private:
  struct Search {
    match::BotThought thought;
    Reply reply;
    base::Time deadline;
  };

  void run_searches(const std::stop_token& stop);
  std::optional<Search> next_search(const std::stop_token& stop);
  bool has_had_its_share(base::Time began, base::Time deadline) const;

  unsigned search_threads_;
  std::function<base::Time()> now_;
  std::mutex mutex_;
  std::condition_variable_any asked_;
  std::deque<Search> waiting_;            // oldest first, and so by deadline
  std::atomic<unsigned> unanswered_ = 0;  // searches, waiting or running
  base::Worker quick_;
  std::vector<std::jthread> searchers_;
};

}  // namespace server
