#include "server/bots/bot_pool.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "common/game/thinking_time.hpp"
#include "common/platform/process.hpp"

namespace server {
namespace {

std::optional<game::OptionIndex> answer_of(const match::BotThought& thought,
                                           const game::Interrupt& interrupt) {
  try {
    return thought->finish(interrupt);
  } catch (const std::exception& fault) {
    spdlog::error("a bot failed: {}", fault.what());
    return std::nullopt;
  }
}

}  // namespace

unsigned BotPool::half_the_cores() {
  return std::clamp(std::thread::hardware_concurrency() / 2, 1U, kMaxSearchThreads);
}

BotPool::BotPool(unsigned search_threads, std::function<base::Time()> now)
    : search_threads_(search_threads), now_(std::move(now)) {
  while (searchers_.size() < search_threads_) {
    searchers_.emplace_back([this](const std::stop_token& stop) { run_searches(stop); });
  }
}

void BotPool::ask(game::Level level, match::BotThought thought, Reply reply,
                  const std::string& owner) {
  if (level.skill() != game::Level::Hard) {
    quick_.post_for(owner, [thought = std::move(thought), reply = std::move(reply)] {
      reply(answer_of(thought, {}));
    });
    return;
  }
  const std::scoped_lock lock(mutex_);
  waiting_.push(owner, {.thought = std::move(thought),
                        .reply = std::move(reply),
                        .deadline = now_() + game::kThinkingTime,
                        .owner = owner});
  ++unanswered_[owner];
  asked_.notify_one();
}

void BotPool::run_searches(const std::stop_token& stop) {
  if (!platform::lower_thread_priority()) {
    spdlog::warn("searches run at full priority, since the system would not lower it");
  }
  while (const std::optional<Search> search = next_search(stop)) {
    const base::Time began = now_();
    const std::optional<game::OptionIndex> option = answer_of(search->thought, [&] {
      return stop.stop_requested() || has_had_its_share(*search, began);
    });
    note_answered(*search);
    if (!stop.stop_requested()) search->reply(option);
  }
}

std::optional<BotPool::Search> BotPool::next_search(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  asked_.wait(lock, stop, [this] { return !waiting_.empty(); });
  if (stop.stop_requested()) return std::nullopt;
  return waiting_.pop();
}

void BotPool::note_answered(const Search& search) {
  const std::scoped_lock lock(mutex_);
  if (--unanswered_.at(search.owner) == 0) unanswered_.erase(search.owner);
}

// The time that a search had left when it began is split among the owners, and then among its
// owner's searches. They are counted afresh each time, so one that began alone makes way for a
// crowd.
bool BotPool::has_had_its_share(const Search& search, base::Time began) {
  const std::scoped_lock lock(mutex_);
  const std::size_t parts = unanswered_.size() * unanswered_.at(search.owner);
  const auto sharers =
      static_cast<base::Duration::rep>((parts + search_threads_ - 1) / search_threads_);
  return now_() - began >= (search.deadline - began) / sharers;
}

}  // namespace server
