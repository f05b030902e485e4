// A real server, killed with no warning while it is busy.

#include <csignal>
#include <iostream>
#include <thread>

#include <gmock/gmock.h>

#include "tests/end_to_end/crowd.hpp"
#include "tests/end_to_end/server_process.hpp"

namespace end_to_end {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kKilledMatches = 16;

class Kill : public testing::Test {
 protected:
  Kill() { crowd.move_to(wire::parse_address(first.address).value()); }

  bool play_until(const std::function<bool()>& holds) {
    const base::Time deadline = base::Clock::now() + 4 * support::kPatience;
    while (!holds() && base::Clock::now() < deadline) {
      crowd.step();
      std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
    return holds();
  }

  bool play_for(std::size_t answers) {
    const int goal = crowd.figures().answers_sent + static_cast<int>(answers);
    return play_until([&] { return crowd.figures().answers_sent >= goal; });
  }

  void kill() {
    support::Process& server = latest ? *latest : first.process;
    ASSERT_TRUE(server.running()) << server.errors();
    server.signal(SIGKILL);
    ASSERT_EQ(server.exit_code(), std::nullopt);
    EXPECT_THAT(server.errors(), testing::Not(testing::HasSubstr(" error ")));
  }

  // On a new port, since another program may take the old one.
  void restart(const fs::path& data) {
    latest.emplace(server_command(data));
    crowd.move_to(wire::parse_address(address_of(*latest)).value());
  }

  ServerProcess first;
  std::optional<support::Process> latest;
  Crowd crowd{kKilledMatches, wire::Fingerprint::parse(first.fingerprint()).value(), 1};
};

TEST_F(Kill, FiftyAtRandomMomentsLoseNoAcknowledgedAnswer) {
  constexpr int kKills = 50;
  game::FastRandom random(2);
  int matches_hit = 0;
  for (int count = 0; count < kKills; ++count) {
    // A short run ends while clients are still coming back.
    ASSERT_TRUE(play_for(1 + random.below(random.below(4) == 0 ? 20 : 600))) << "kill " << count;
    ASSERT_TRUE(play_until([&] { return crowd.matches_in_progress() > 0; }));
    std::this_thread::sleep_for(std::chrono::microseconds(random.below(500)));
    matches_hit += crowd.matches_in_progress();
    ASSERT_NO_FATAL_FAILURE(kill());
    restart(first.data.path());
  }
  crowd.start_no_more();
  EXPECT_TRUE(play_until([&] { return crowd.is_done(); }));

  const Crowd::Figures& figures = crowd.figures();
  EXPECT_THAT(crowd.complaints(), testing::IsEmpty());
  EXPECT_GE(figures.matches_ended, kKilledMatches);
  EXPECT_GT(matches_hit, 4 * kKills);
  EXPECT_GT(figures.comebacks, 4 * kKills);
  std::cout << fmt::format(
      "{} kills hit {} matches in progress; {} comebacks, {} answers, {} matches\n", kKills,
      matches_hit, figures.comebacks, figures.answers_sent, figures.matches_ended);
}

// So the test above can fail.
TEST_F(Kill, AServerThatGoesBackToAnOlderCopyIsFoundOut) {
  ASSERT_TRUE(
      play_until([&] { return std::cmp_equal(crowd.matches_in_progress(), kKilledMatches); }));
  ASSERT_NO_FATAL_FAILURE(kill());
  const support::TempDir older;
  fs::copy(first.data.path(), older.path());
  restart(first.data.path());
  ASSERT_TRUE(play_for(300));
  ASSERT_NO_FATAL_FAILURE(kill());
  ASSERT_THAT(crowd.complaints(), testing::IsEmpty());

  restart(older.path());
  EXPECT_TRUE(
      play_until([&] { return std::ranges::count(crowd.complaints(), "an answer was lost") > 0; }));
}

}  // namespace
}  // namespace end_to_end
