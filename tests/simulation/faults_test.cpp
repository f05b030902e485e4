// Real clients against a real lobby, with everything going wrong that can.
//
// INVADERS_SIMULATED_MATCHES sets how many matches each seed plays.

#include <cstdlib>
#include <iostream>

#include <gmock/gmock.h>

#include "tests/simulation/world.hpp"

namespace simulation {
namespace {

using testing::IsEmpty;

std::size_t matches_for_each_seed() {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): there is one thread
  const char* wanted = std::getenv("INVADERS_SIMULATED_MATCHES");
  return wanted ? std::stoul(wanted) : 500;
}

// A run that met no faults would prove nothing, so each has a least count in 1,000 matches.
constexpr auto kAtLeast = std::to_array<std::pair<const char*, std::size_t>>({
    {"matches", 1000},
    {"matches against a bot", 100},
    {"rematches", 50},
    {"clock: No clock", 100},
    {"clock: 3 days a move", 100},
    {"clock: 15 min + 5 s", 100},
    {"ended: by the rules", 600},
    {"ended: conceded", 10},
    {"ended: forfeit", 5},
    {"ended: out_of_time", 10},
    {"spectators at the end", 300},
    {"spectators who left", 150},
    {"hands shown", 500},
    {"take-backs", 300},
    {"passes by standing order", 3000},
    {"answers sent ahead", 10'000},
    {"dropped lines", 1000},
    {"requests lost", 300},
    {"replies lost", 500},
    {"restarted clients", 500},
    {"repeated answers", 1000},
    {"late answers", 1000},
    {"stale answers refused", 1000},
    {"crashes after a write", 10},
    {"crashes that lost a write", 10},
    {"clean restarts", 5},
    {"store failures", 10},
    {"pauses seen", 500},
    {"greed: TABLES", 50},
    {"greed: CUSTOM_TABLES", 10},
    {"greed: ADDRESS_FULL", 10},
});

class Faults : public testing::TestWithParam<std::uint64_t> {};

TEST_P(Faults, EveryMatchEndsWithAllViewsAgreeing) {
  const std::size_t matches = matches_for_each_seed();
  Report report = run(GetParam(), matches);
  for (const auto& [what, count] : report.counts) std::cout << what << ": " << count << '\n';
  ASSERT_THAT(report.errors, IsEmpty());
  for (const auto& [what, least] : kAtLeast) {
    EXPECT_GE(report.counts[what], least * matches / 1000) << what;
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, Faults, testing::Values(1, 2, 3, 4));

TEST(Simulation, ASeedGivesTheSameRunAgain) {
  const Report first = run(5, 10);
  EXPECT_EQ(run(5, 10), first);
  EXPECT_NE(run(6, 10), first);
}

}  // namespace
}  // namespace simulation
