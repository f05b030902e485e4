// Clocks, and players who are away.

#include <gmock/gmock.h>

#include "tests/server/party.hpp"

namespace server {
namespace {

using namespace std::chrono_literals;
using invaders::Option;
using std::chrono::days;
using std::chrono::milliseconds;
using wire::ClockRule;

constexpr int kInvader = 0;
constexpr int kMankind = 1;

milliseconds time_left(const Person& viewer, int seat) {
  return milliseconds(viewer->update().clocks().at(seat).left_ms());
}

bool is_running(const Person& viewer, int seat) {
  return viewer->update().clocks().at(seat).running();
}

std::optional<milliseconds> claim_in(const Person& viewer, int seat) {
  const pb::Roster::Seat shown = viewer->roster().seats().at(seat);
  return shown.has_claim_in_ms() ? std::optional(milliseconds(shown.claim_in_ms())) : std::nullopt;
}

class TimedClock : public testing::Test {
 protected:
  TestLobby lobby;
  Party party{lobby, {.clock = ClockRule::timed(10min, 5s)}};
};

TEST_F(TimedClock, RunsForTheSeatThatIsAskedAndAddsTheIncrement) {
  EXPECT_TRUE(is_running(party.spectator, kMankind));
  EXPECT_FALSE(is_running(party.spectator, kInvader));
  lobby.wait(20s);
  party.opens();
  EXPECT_EQ(time_left(party.spectator, kMankind), 10min - 20s + 5s);
  EXPECT_EQ(time_left(party.spectator, kInvader), 10min);
  EXPECT_FALSE(is_running(party.spectator, kMankind));
  EXPECT_TRUE(is_running(party.spectator, kInvader));
}

TEST_F(TimedClock, PrivateStepsEarnNothing) {
  party.opens();
  lobby.wait(20s);
  party.invader.chooses(Option::Kind::PlotDraw);
  party.invader.chooses(Option::Kind::Back);
  EXPECT_EQ(time_left(party.invader, kInvader), 10min - 20s);
}

TEST_F(TimedClock, TheFlagFallsByItself) {
  lobby.wait(10min - 1ms);
  EXPECT_FALSE(party.is_over());
  lobby.wait(1ms);
  EXPECT_EQ(party.spectator.result(), "invader: out_of_time");
  EXPECT_EQ(time_left(party.spectator, kMankind), 0s);
  EXPECT_EQ(party.mankind.verdict(), match::Verdict::Kind::Verified);
}

TEST_F(TimedClock, RunsWhileAPlayerIsAway) {
  party.mankind.drops();
  lobby.wait(1min);
  party.mankind.comes_back();
  EXPECT_EQ(time_left(party.mankind, kMankind), 9min);
}

TEST_F(TimedClock, ACrashGivesBackTheTimeSinceTheLastCommit) {
  lobby.wait(20s);
  party.opens();
  lobby.wait(30s);
  lobby.crash(1h);
  party.comes_back();
  EXPECT_EQ(time_left(party.invader, kMankind), 10min - 20s + 5s);
  EXPECT_EQ(time_left(party.invader, kInvader), 10min);
}

TEST_F(TimedClock, AfterARestartItWaitsUntilBothAreBack) {
  lobby.wait(20s);
  lobby.restart(1h);
  lobby.wait(1h);
  party.mankind.comes_back();
  lobby.wait(1min);
  EXPECT_FALSE(is_running(party.mankind, kMankind));

  party.invader.comes_back();
  EXPECT_TRUE(is_running(party.mankind, kMankind));
  EXPECT_EQ(time_left(party.mankind, kMankind), 10min - 20s);
  lobby.wait(10min - 20s);
  EXPECT_EQ(party.mankind.result(), "invader: out_of_time");
}

TEST_F(TimedClock, ALongThinkWithinTheClockCannotBeClaimed) {
  const Party slow(lobby, {.clock = ClockRule::timed(2h, 0s)});
  lobby.wait(1h);
  EXPECT_EQ(slow.invader.sends(claim()), Code::TOO_EARLY_TO_CLAIM);
}

class DaysAMove : public testing::Test {
 protected:
  TestLobby lobby;
  Party party{lobby, {.clock = ClockRule::per_move(days(3))}};
};

TEST_F(DaysAMove, StartAfreshForEachMoveAndRunOut) {
  lobby.wait(days(2));
  party.opens();
  EXPECT_EQ(time_left(party.invader, kMankind), days(3));
  lobby.wait(days(3) - 1s);
  party.invader.chooses(Option::Kind::PlotDraw);
  EXPECT_FALSE(party.is_over());
  lobby.wait(1s);
  EXPECT_EQ(party.invader.result(), "mankind: out_of_time");
}

TEST_F(DaysAMove, StartAfreshAfterATakeBack) {
  party.opens();
  lobby.wait(days(3) - 1h);
  party.mankind.sends(ask_take_back());
  party.invader.sends(allow_take_back(party.invader->update().take_back().id()));
  party.opens();
  EXPECT_EQ(time_left(party.invader, kInvader), days(3));
}

TEST_F(DaysAMove, BeingAwayIsExpected) {
  party.mankind.drops();
  lobby.wait(days(2));
  EXPECT_EQ(claim_in(party.invader, kMankind), std::nullopt);
  EXPECT_EQ(party.invader.sends(claim()), Code::TOO_EARLY_TO_CLAIM);
}

TEST_F(DaysAMove, TheMatchBeginsThoughTheHostHasLongBeenAway) {
  const Person host(lobby, "Cy", create_table_with({.clock = ClockRule::per_move(days(1))}));
  host.gets_ready();
  host.drops();
  lobby.wait(days(2));
  const Person guest(lobby, "Di", join_table(host->joined().code()));
  guest.gets_ready();
  EXPECT_TRUE(guest.is_asked());
}

TEST_F(DaysAMove, DowntimeIsNotCountedAndTheClockRunsWithNobodyThere) {
  lobby.wait(days(1));
  lobby.crash(days(10));
  lobby.wait(days(1));
  party.mankind.comes_back();
  EXPECT_EQ(time_left(party.mankind, kMankind), days(1));
}

class NoClock : public testing::Test {
 protected:
  TestLobby lobby{{.away_in_a_match = 50s, .one_move_with_no_clock = 10min}};
  Party party{lobby};
};

TEST_F(NoClock, NoneIsShown) { EXPECT_EQ(party.invader->update().clocks_size(), 0); }

TEST_F(NoClock, TheOpponentSeesACountdownAndThenMayClaim) {
  party.mankind.drops();
  EXPECT_EQ(party.invader->roster().seats(kMankind).holder(), Holder::AWAY);
  EXPECT_EQ(claim_in(party.invader, kMankind), 50s);
  lobby.wait(49s);
  EXPECT_EQ(party.invader.sends(claim()), Code::TOO_EARLY_TO_CLAIM);
  lobby.wait(1s);
  EXPECT_FALSE(party.is_over());
  EXPECT_EQ(party.invader.sends(claim()), kAccepted);

  party.mankind.comes_back();
  EXPECT_EQ(party.mankind.result(), "invader: forfeit");
  EXPECT_EQ(party.mankind.verdict(), match::Verdict::Kind::Verified);
}

TEST_F(NoClock, ComingBackEndsTheCountdown) {
  party.mankind.drops();
  lobby.wait(5min);
  party.mankind.comes_back();
  EXPECT_EQ(claim_in(party.invader, kMankind), std::nullopt);
  EXPECT_EQ(party.invader.sends(claim()), Code::TOO_EARLY_TO_CLAIM);
}

TEST_F(NoClock, WhenBothLinesDropTheFirstOneBackMustStillWait) {
  party.invader.drops();
  party.mankind.drops();
  lobby.wait(5min);
  party.invader.comes_back();
  EXPECT_EQ(claim_in(party.invader, kMankind), 50s);
  EXPECT_EQ(party.invader.sends(claim()), Code::TOO_EARLY_TO_CLAIM);
  lobby.wait(50s);
  EXPECT_EQ(party.invader.sends(claim()), kAccepted);
}

TEST_F(NoClock, WhenBothHaveLeftForTheNightTheFirstOneBackMustStillWait) {
  party.invader.drops();
  party.mankind.drops();
  lobby.wait(12h);
  party.invader.comes_back();
  EXPECT_EQ(claim_in(party.invader, kMankind), 50s);
  party.mankind.comes_back();
  EXPECT_EQ(party.invader.sends(claim()), Code::TOO_EARLY_TO_CLAIM);
}

TEST_F(NoClock, APlayerWhoStaysAndNeverMovesCanBeClaimedFrom) {
  party.opens();
  lobby.wait(10min - 1s);
  party.invader.chooses(Option::Kind::PlotDraw);
  party.invader.drops();
  party.invader.comes_back();
  EXPECT_EQ(party.mankind.sends(claim()), Code::TOO_EARLY_TO_CLAIM);
  lobby.wait(1s);
  EXPECT_EQ(claim_in(party.mankind, kInvader), 0s);
  EXPECT_EQ(party.invader.sends(claim()), Code::TOO_EARLY_TO_CLAIM);
  EXPECT_EQ(party.mankind.sends(claim()), kAccepted);
  EXPECT_EQ(party.spectator.result(), "mankind: forfeit");
}

TEST_F(NoClock, ALateMoveTakesTheClaimAway) {
  lobby.wait(1h);
  party.opens();
  EXPECT_EQ(claim_in(party.invader, kMankind), std::nullopt);
  EXPECT_EQ(claim_in(party.mankind, kInvader), std::nullopt);
}

TEST_F(NoClock, ALongWaitBeforeTheMatchOffersNoClaim) {
  const Party late(lobby, {}, wire::Stage::Gathering);
  lobby.wait(1h);
  late.invader.gets_ready();
  late.mankind.gets_ready();
  for (const pb::ServerMessage& message : late.invader->inbox) {
    for (const Holder& seat : message.roster().seats()) EXPECT_FALSE(seat.has_claim_in_ms());
  }
}

}  // namespace
}  // namespace server
