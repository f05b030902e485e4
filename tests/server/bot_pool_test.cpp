// The threads are real, but the clock moves only when a test or a fake search moves it.

#include "server/bots/bot_pool.hpp"

#include <future>
#include <latch>
#include <set>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "common/game/thinking_time.hpp"
#include "tests/server/lobby/scripted_thought.hpp"

namespace server {
namespace {

using namespace std::chrono_literals;
using game::Interrupt;
using game::kThinkingTime;
using game::Level;
using game::OptionIndex;
using FutureChoice = std::future<std::optional<OptionIndex>>;

constexpr OptionIndex kChoice{7};

OptionIndex at_once(const Interrupt& /*interrupt*/) { return kChoice; }

// Takes no time, so only the pool's end can interrupt it.
OptionIndex for_ever(const Interrupt& interrupt) {
  while (!interrupt()) std::this_thread::yield();
  return kChoice;
}

class Bots : public testing::Test {
 protected:
  void start(unsigned search_threads) {
    pool.emplace(search_threads, [this] { return base::Time(elapsed.load()); });
  }

  FutureChoice ask(Level level, std::function<OptionIndex(const Interrupt&)> thought,
                   const std::string& owner = "") {
    const auto promise = std::make_shared<std::promise<std::optional<OptionIndex>>>();
    pool->ask(
        level, scripted(std::move(thought)), [promise](auto option) { promise->set_value(option); },
        owner);
    return promise->get_future();
  }

  // Asks for a search that takes a millisecond an iteration until it is interrupted. It waits for
  // `go`, and notes in `spent` how long it ran.
  FutureChoice search(const std::string& owner = "") {
    return ask(
        Level(game::kMaxIterations),
        [this](const Interrupt& interrupt) {
          go.wait();
          const base::Duration began = elapsed;
          while (!interrupt()) elapsed = elapsed.load() + 1ms;
          spent.push_back(elapsed.load() - began);
          return kChoice;
        },
        owner);
  }

  std::atomic<base::Duration> elapsed;
  std::latch go{1};
  std::vector<base::Duration> spent;
  std::optional<BotPool> pool;
};

TEST_F(Bots, QuickOnesNeverWaitForASearch) {
  start(1);
  ask(Level::Hard, for_ever);
  ask(Level::Hard, for_ever);
  for (const Level level : {Level::Random, Level::Easy, Level::Normal}) {
    EXPECT_EQ(ask(level, at_once).get(), kChoice);
  }
}

TEST_F(Bots, ASearchAloneHasAllOfTheTimeAndNoMore) {
  start(1);
  go.count_down();
  for (int each = 0; each < 2; ++each) EXPECT_EQ(search().get(), kChoice);
  EXPECT_THAT(spent, testing::ElementsAre(kThinkingTime, kThinkingTime));
}

TEST_F(Bots, TwoHundredSearchesShareTheTimeEvenly) {
  constexpr int kTables = 200;
  start(1);
  std::vector<FutureChoice> answers(kTables);
  std::ranges::generate(answers, [&] { return search(); });
  go.count_down();
  for (FutureChoice& answer : answers) EXPECT_EQ(answer.get(), kChoice);
  EXPECT_EQ(elapsed.load(), kThinkingTime);
  EXPECT_THAT(spent, testing::Each(base::Duration(kThinkingTime) / kTables));
}

TEST_F(Bots, OneOwnersCrowdLeavesAnotherHalfOfTheTime) {
  start(1);
  for (int count = 0; count < 100; ++count) search("crowd");
  const FutureChoice other = search("other");
  go.count_down();
  other.wait();
  pool.reset();
  EXPECT_GE(spent.at(1), kThinkingTime / 2 - 10ms);
}

TEST_F(Bots, ASearchThatBeganAloneMakesWayForANewcomer) {
  start(1);
  std::promise<void> past_half;
  FutureChoice first = ask(Level::Hard, [&](const Interrupt& interrupt) {
    elapsed = kThinkingTime - 1ms;
    EXPECT_FALSE(interrupt());
    past_half.set_value();
    return for_ever(interrupt);
  });
  past_half.get_future().wait();
  go.count_down();
  search().wait();
  EXPECT_EQ(first.get(), kChoice);
  EXPECT_THAT(spent, testing::ElementsAre(kThinkingTime));
}

TEST_F(Bots, TimeInTheQueueCounts) {
  start(1);
  ask(Level::Hard, [&](const Interrupt& /*ignored*/) {
    go.wait();
    elapsed = kThinkingTime + 1s;
    return kChoice;
  });
  FutureChoice late = search();
  go.count_down();
  EXPECT_EQ(late.get(), kChoice);
  EXPECT_THAT(spent, testing::ElementsAre(0ms));
}

TEST_F(Bots, SearchesUseEveryThreadAndNoOthers) {
  constexpr unsigned kThreads = 3;
  start(kThreads);
  std::latch side_by_side(kThreads);
  std::vector<std::thread::id> threads(4UL * kThreads);
  std::vector<FutureChoice> answers(threads.size());
  for (std::size_t index = 0; index < threads.size(); ++index) {
    answers[index] = ask(Level::Hard, [&, index](const Interrupt& /*interrupt*/) {
      if (index < kThreads) side_by_side.arrive_and_wait();
      threads[index] = std::this_thread::get_id();
      return kChoice;
    });
  }
  for (const FutureChoice& answer : answers) answer.wait();
  EXPECT_EQ(std::set(threads.begin(), threads.end()).size(), kThreads);
}

TEST_F(Bots, OnlySearchesRunAtALowerPriority) {
  const int own = getpriority(PRIO_PROCESS, 0);
  start(1);
  const auto niceness_of = [&](Level level) {
    int niceness = 0;
    ask(level, [&](const Interrupt& /*interrupt*/) {
      niceness = getpriority(PRIO_PROCESS, 0);
      return kChoice;
    }).wait();
    return niceness;
  };
  EXPECT_EQ(niceness_of(Level::Hard), std::min(own + 10, PRIO_MAX - 1));
  EXPECT_EQ(niceness_of(Level::Normal), own);
  EXPECT_EQ(getpriority(PRIO_PROCESS, 0), own);
}

TEST_F(Bots, StoppingInterruptsASearchAndDropsItsReply) {
  start(1);
  FutureChoice running = ask(Level::Hard, [&](const Interrupt& interrupt) {
    go.count_down();
    return for_ever(interrupt);
  });
  FutureChoice waiting = ask(Level::Hard, for_ever);
  go.wait();
  pool.reset();
  EXPECT_THROW(running.get(), std::future_error);
  EXPECT_THROW(waiting.get(), std::future_error);
}

TEST_F(Bots, OneThatFailsGivesNoAnswerAndHarmsNoOther) {
  start(1);
  const auto failing = [](const Interrupt& /*interrupt*/) -> OptionIndex {
    throw std::logic_error("a fault");
  };
  for (const Level level : {Level::Normal, Level::Hard}) {
    EXPECT_EQ(ask(level, failing).get(), std::nullopt);
    EXPECT_EQ(ask(level, at_once).get(), kChoice);
  }
}

}  // namespace
}  // namespace server
