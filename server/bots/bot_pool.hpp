#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "common/base/fair_queue.hpp"
#include "common/base/time.hpp"
#include "common/match/ruleset.hpp"
#include "common/platform/worker.hpp"

namespace server {

// The threads that bots think on. Quick bots have one to themselves. Searches share the rest, at a
// low priority, and each is answered within about game::kThinkingTime of being asked for: a crowd
// of them makes each shallower, and none much later. Owners take turns, and have equal time.
// Destroying the pool interrupts the searches, and drops their replies.
class BotPool {
 public:
  // Called on one of the pool's threads. None: the bot failed.
  using Reply = std::function<void(std::optional<game::OptionIndex>)>;

  static constexpr unsigned kMaxSearchThreads = 8;

  static unsigned half_the_cores();  // from 1 to kMaxSearchThreads

  explicit BotPool(unsigned search_threads = half_the_cores(),
                   std::function<base::Time()> now = base::Clock::now);

  void ask(game::Level level, match::BotThought thought, Reply reply,
           const std::string& owner = {});

 private:
  struct Search {
    match::BotThought thought;
    Reply reply;
    base::Time deadline;
    std::string owner;
  };

  void run_searches(const std::stop_token& stop);
  std::optional<Search> next_search(const std::stop_token& stop);
  bool has_had_its_share(const Search& search, base::Time began);
  void note_answered(const Search& search);

  unsigned search_threads_;
  std::function<base::Time()> now_;
  std::mutex mutex_;
  std::condition_variable_any asked_;
  base::FairQueue<std::string, Search> waiting_;
  std::map<std::string, std::size_t> unanswered_;  // searches, waiting or running, by owner

  platform::Worker quick_;
  std::vector<std::jthread> searchers_;
};

}  // namespace server
