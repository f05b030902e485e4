// A server that is slow, and not broken: no clock or deadline counts its delays.

#include <gmock/gmock.h>

#include "server/net/stall_detector.hpp"
#include "tests/server/party.hpp"

namespace server {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

class Stalls : public testing::Test {
 protected:
  void open_behind_a_commit_of(base::Duration length) {
    lobby.slow_store = true;
    party.opens();
    lobby.wait(length);
    lobby.slow_store = false;
    lobby.finish_commit();
    lobby.wait(0s);
  }
  void expect_a_whole_minute_for_the_invader() {
    lobby.wait(1min - 1ms);
    EXPECT_FALSE(party.is_over());
    lobby.wait(1ms);
    EXPECT_EQ(party.invader.result(), "mankind: out_of_time");
  }

  TestLobby lobby;
  Party party{lobby, {.clock = wire::ClockRule::timed(1min, 0s)}};
};

TEST_F(Stalls, AClockStartsWhenItsQuestionIsSent) {
  open_behind_a_commit_of(Lobby::kStall - 1ms);
  EXPECT_THAT(party.invader.pauses(), IsEmpty());
  EXPECT_TRUE(party.invader.sees_running(kInvader));
  expect_a_whole_minute_for_the_invader();
}

TEST_F(Stalls, ALongCommitCostsNobodyTheirTime) {
  open_behind_a_commit_of(70s);
  EXPECT_THAT(party.invader.pauses(), ElementsAre(true, false));
  EXPECT_EQ(party.invader.time_left(kInvader), 1min);
  expect_a_whole_minute_for_the_invader();
}

TEST_F(Stalls, GoingBackAndForthDoesNotKeepAClockStopped) {
  party.opens();
  lobby.slow_store = true;
  for (int step = 0; step < UpdateSender::kPrivateStepsExcused + 10; ++step) {
    const std::vector<invaders::Option> options = party.invader.options();
    party.invader.chooses(step % 2 == 0 ? options.front() : options.back());
    lobby.wait(1s);
    lobby.finish_commit();
  }
  lobby.slow_store = false;
  party.invader.comes_back();
  EXPECT_EQ(party.invader.time_left(kInvader), 50s);
}

TEST_F(Stalls, ACommitOfTwoSecondsIsAPause) {
  lobby.slow_store = true;
  party.opens();
  lobby.wait(Lobby::kStall);
  EXPECT_THAT(party.spectator.pauses(), ElementsAre(true));
  EXPECT_TRUE(lobby.itself().stats().is_paused);
  EXPECT_EQ(party.invader.sends(concede()), Code::PAUSED);
}

TEST_F(Stalls, ACommitThatStallsAndThenFailsIsTriedAgain) {
  lobby.slow_store = lobby.store.full = true;
  party.opens();
  lobby.wait(5s);
  lobby.finish_commit();
  lobby.slow_store = lobby.store.full = false;
  lobby.wait(Lobby::kRetryInterval);
  EXPECT_THAT(party.invader.pauses(), ElementsAre(true, false));
  expect_a_whole_minute_for_the_invader();
}

TEST_F(Stalls, ANewcomerIsWelcomedBehindACommit) {
  lobby.slow_store = true;
  party.opens();
  EXPECT_TRUE(lobby.greet("Cy").inbox.at(0).has_welcome());
}

TEST_F(Stalls, NoStallOfTheProcessCountsAndALongOneIsAPause) {
  party.opens();
  lobby.stall(1s);
  EXPECT_THAT(party.invader.pauses(), IsEmpty());
  lobby.stall(30s);
  EXPECT_THAT(party.invader.pauses(), ElementsAre(true, false));
  expect_a_whole_minute_for_the_invader();
}

TEST_F(Stalls, WhoeverAnOutageCutOffIsWaitedFor) {
  lobby.stall(30s);
  party.mankind.drops();
  lobby.wait(1h);
  EXPECT_EQ(party.invader.sends(claim()), Code::TOO_EARLY_TO_CLAIM);
  party.mankind.comes_back();
  EXPECT_EQ(party.mankind.time_left(kMankind), 1min);
  EXPECT_TRUE(party.mankind.sees_running(kMankind));
}

TEST_F(Stalls, AnOutageExcusesNobodyWhoLeavesLater) {
  lobby.stall(30s);
  lobby.wait(Lobby::kOutage);
  party.mankind.drops();
  EXPECT_EQ(party.invader.claim_in(kMankind), 2min);
}

TEST(StallDetector, TellsAGapFromItsOwnPeriod) {
  StallDetector stalls;
  const base::Time start = base::Time() + 1h;
  EXPECT_EQ(stalls.note(start), std::nullopt);
  EXPECT_EQ(stalls.note(start + StallDetector::kPeriod), std::nullopt);
  EXPECT_EQ(stalls.note(start + StallDetector::kPeriod + 1s), 1s);
}

}  // namespace
}  // namespace server
