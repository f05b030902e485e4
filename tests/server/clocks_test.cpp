// Clocks, and players who are away.

#include <gmock/gmock.h>

#include "tests/server/party.hpp"

namespace server {
namespace {

using namespace std::chrono_literals;
using invaders::Option;
using std::chrono::days;
using wire::ClockRule;

class TimedClock : public testing::Test {
 protected:
  TestLobby lobby;
  Party party{lobby, {.clock = ClockRule::timed(10min, 5s)}};
};

TEST_F(TimedClock, RunsForTheSeatThatIsAskedAndAddsTheIncrement) {
  EXPECT_TRUE(party.spectator.sees_running(kMankind));
  EXPECT_FALSE(party.spectator.sees_running(kInvader));
  lobby.wait(20s);
  party.opens();
  EXPECT_EQ(party.spectator.time_left(kMankind), 10min - 20s + 5s);
  EXPECT_EQ(party.spectator.time_left(kInvader), 10min);
  EXPECT_FALSE(party.spectator.sees_running(kMankind));
  EXPECT_TRUE(party.spectator.sees_running(kInvader));
}

TEST_F(TimedClock, PrivateStepsEarnNothing) {
  party.opens();
  lobby.wait(20s);
  party.invader.chooses(Option::Kind::PlotDraw);
  party.invader.chooses(Option::Kind::Back);
  EXPECT_EQ(party.invader.time_left(kInvader), 10min - 20s);
}

TEST_F(TimedClock, ATakeBackTakesBackTheIncrement) {
  for (int time = 0; time < 4; ++time) {
    lobby.wait(10s);
    party.opens();
    party.mankind.sends(ask_take_back());
    party.invader.sends(allow_take_back(party.invader->update().take_back().id()));
  }
  EXPECT_EQ(party.spectator.time_left(kMankind), 10min - 40s);
  EXPECT_EQ(party.spectator.time_left(kInvader), 10min);
}

TEST_F(TimedClock, ASpectatorOnADelayIsNeverShownOneRunning) {
  Party open(lobby,
             {.clock = ClockRule::timed(10min, 5s), .spectators = wire::Spectators::SeeHands},
             wire::Stage::Gathering);
  open.invader.agrees_to_open_hands();
  open.mankind.agrees_to_open_hands();
  EXPECT_FALSE(open.spectator.sees_running(kMankind));
  lobby.restart();
  open.comes_back();
  EXPECT_TRUE(open.mankind.sees_running(kMankind));
  EXPECT_FALSE(open.spectator.sees_running(kMankind));
}

TEST_F(TimedClock, AnyEndingCountsItsRounds) {
  party.plays(40);
  const int round = party.invader.view().board.turn.round;
  ASSERT_GT(round, 1);
  lobby.crash();
  party.comes_back();
  party.mankind.sends(concede());
  EXPECT_EQ(party.invader->update().outcome().rounds(), round);
  EXPECT_EQ(party.invader.verdict(), match::Verdict::Kind::Verified);
}

TEST_F(TimedClock, TheFlagFallsByItself) {
  lobby.wait(10min - 1ms);
  EXPECT_FALSE(party.is_over());
  lobby.wait(1ms);
  EXPECT_EQ(party.spectator.result(), "invader: out_of_time");
  EXPECT_EQ(party.spectator.time_left(kMankind), 0s);
  EXPECT_EQ(party.mankind.verdict(), match::Verdict::Kind::Verified);
}

TEST_F(TimedClock, RunsWhileAPlayerIsAway) {
  party.mankind.drops();
  lobby.wait(1min);
  party.mankind.comes_back();
  EXPECT_EQ(party.mankind.time_left(kMankind), 9min);
}

TEST_F(TimedClock, ACrashGivesBackTheTimeSinceTheLastCommit) {
  lobby.wait(20s);
  party.opens();
  lobby.wait(30s);
  lobby.crash(1h);
  party.comes_back();
  EXPECT_EQ(party.invader.time_left(kMankind), 10min - 20s + 5s);
  EXPECT_EQ(party.invader.time_left(kInvader), 10min);
}

TEST_F(TimedClock, AfterARestartItWaitsUntilBothAreBack) {
  lobby.wait(20s);
  lobby.restart(1h);
  lobby.wait(1h);
  party.mankind.comes_back();
  lobby.wait(1min);
  EXPECT_FALSE(party.mankind.sees_running(kMankind));

  party.invader.comes_back();
  EXPECT_TRUE(party.mankind.sees_running(kMankind));
  EXPECT_EQ(party.mankind.time_left(kMankind), 10min - 20s);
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
  EXPECT_EQ(party.invader.time_left(kMankind), days(3));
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
  EXPECT_EQ(party.invader.time_left(kInvader), days(3));
}

TEST_F(DaysAMove, BeingAwayIsExpected) {
  party.mankind.drops();
  lobby.wait(days(2));
  EXPECT_EQ(party.invader.claim_in(kMankind), std::nullopt);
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
  EXPECT_EQ(party.mankind.time_left(kMankind), days(1));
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
  EXPECT_EQ(party.invader.claim_in(kMankind), 50s);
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
  EXPECT_EQ(party.invader.claim_in(kMankind), std::nullopt);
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
  EXPECT_EQ(party.mankind.claim_in(kInvader), 0s);
  EXPECT_EQ(party.invader.sends(claim()), Code::TOO_EARLY_TO_CLAIM);
  EXPECT_EQ(party.mankind.sends(claim()), kAccepted);
  EXPECT_EQ(party.spectator.result(), "mankind: forfeit");
}

TEST_F(NoClock, ALateMoveTakesTheClaimAway) {
  lobby.wait(1h);
  party.opens();
  EXPECT_EQ(party.invader.claim_in(kMankind), std::nullopt);
  EXPECT_EQ(party.mankind.claim_in(kInvader), std::nullopt);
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
