// What else differs when every seat plays for one side.

#include "tests/server/crew.hpp"

namespace server {
namespace {

using namespace std::chrono_literals;
using Verdict = match::Verdict::Kind;
using Cooperative = Crew;

TEST_F(Cooperative, TheWinnerMayBeASideThatNoSeatPlays) {
  does(ada, Move::Spill);
  EXPECT_EQ(bob.result(), "fire: spilt");
  EXPECT_EQ(bob.verdict(), Verdict::Verified);
}

TEST_F(Cooperative, GivingUpTakesEveryPersonThoughTheyAreAway) {
  cat.sends(leave());
  ada.sends(concede());
  bob.sends(concede());
  lobby.crash();
  for (Person* each : {&cat, &sam}) each->comes_back();
  EXPECT_EQ(cat.result(), "");
  EXPECT_TRUE(seat(1).concedes());
  EXPECT_FALSE(seat(2).concedes());

  cat.sends(concede());
  EXPECT_EQ(sam.result(), "nobody: given_up");
  EXPECT_EQ(cat.verdict(), Verdict::Verified);
}

TEST_F(Cooperative, PlayingOnWithdrawsAConcession) {
  ada.sends(concede());
  carries(ada);
  bob.sends(concede());
  cat.sends(concede());
  EXPECT_FALSE(seat(0).concedes());
  EXPECT_EQ(sam.result(), "");
}

TEST_F(Cooperative, ThereIsNoWinToClaim) {
  ada.drops();
  lobby.wait(24h);
  bob.comes_back();
  EXPECT_FALSE(seat(0).has_claim_in_ms());
  EXPECT_EQ(cat.sends(claim()), Code::TOO_EARLY_TO_CLAIM);
}

TEST_F(Cooperative, ARematchKeepsTheSeatsAndForgetsCoversAndConcessions) {
  ada.sends(cover(0));
  for (const Person* each : {&ada, &bob, &cat}) each->sends(concede());
  all_get_ready();
  EXPECT_EQ(ada->joined().seat(), 0);
  EXPECT_FALSE(seat(0).concedes());
  EXPECT_EQ(carried(), 0);
  carries(ada);
}

TEST_F(Cooperative, AnIdleMatchIsKeptForMonthsAndThenVoid) {
  carries(ada);
  lobby.restart();
  lobby.wait(limits.idle_cooperative_match - 1h);
  sam.comes_back();
  EXPECT_EQ(sam.result(), "");
  lobby.wait(1h);
  EXPECT_EQ(sam.result(), "nobody: abandoned");
}

TEST_F(Cooperative, AMatchIsVoidBeforeItsRecordOutgrowsAFrame) {
  while (ada.is_asked()) does(ada, Move::Shout);
  EXPECT_EQ(bob.result(), "nobody: too_long");
  EXPECT_LT(bob.record().ByteSizeLong() + wire::kMaxClientFrameBytes, match::kMaxRecordBytes);
  EXPECT_EQ(bob.verdict(), Verdict::Verified);
}

TEST_F(Cooperative, ClocksSeriesAndQuickMatchesAreRefused) {
  const auto refusal = [&](const pb::ClientMessage& request) {
    return lobby.arrive(request, "Eve").refusal().argument();
  };
  using testing::HasSubstr;
  EXPECT_THAT(refusal(host(2, {.clock = wire::ClockRule::timed(5min, 0s)})), HasSubstr("no clock"));
  EXPECT_THAT(refusal(host(2, {.best_of = wire::BestOf::Three})), HasSubstr("no best of three"));
  pb::ClientMessage quick = quick_match();
  quick.mutable_quick_match()->set_game(std::string(bucket_chain::kName));
  EXPECT_THAT(refusal(quick), HasSubstr("two opponents"));
}

TEST_F(Cooperative, OnePersonPlaysAloneOrWithBotsAndMayGiveUpAlone) {
  for (const int seats : {1, 6}) {
    const Person eve(lobby, "Eve", host(seats));
    eve.sends(seat_bot("normal"));
    eve.gets_ready();
    carries(eve);
    EXPECT_EQ(eve->update().view(), std::to_string(seats));
    eve.sends(concede());
    EXPECT_EQ(eve.result(), "nobody: given_up");
  }
}

TEST_F(Cooperative, SeatedBotsWaitForAPersonToo) {
  Person eve(lobby, "Eve", host(6));
  eve.sends(seat_bot("normal"));
  eve.gets_ready();
  lobby.slow_bots = true;
  carries(eve);
  eve.drops();
  lobby.finish_thoughts();
  lobby.slow_bots = false;
  EXPECT_EQ(lobby.arrive(watch_table(eve->joined().watch_code())).update().view(), "1");
  eve.comes_back();
  EXPECT_EQ(eve->update().view(), "6");
}

TEST_F(Cooperative, APointerReachesEveryoneAndIsNotKept) {
  ASSERT_EQ(cat.sends(point_at(4711)), kAccepted);
  for (const Person* each : {&ada, &bob, &cat, &sam}) {
    const pb::Pointed pointed = (*each)->newest(pb::ServerMessage::kPointed).pointed();
    EXPECT_EQ(pointed.seat(), 2);
    EXPECT_EQ(pointed.place(), 4711);
  }
  EXPECT_EQ(sam.sends(point_at(1)), Code::NOT_A_PLAYER);
  bob.comes_back();
  EXPECT_EQ(bob.count(pb::ServerMessage::kPointed), 0);
}

TEST_F(Cooperative, PointingHasARateOfItsOwn) {
  for (int each = 0; each < limits.pointing.burst; ++each) ada.sends(point_at(1));
  EXPECT_EQ(ada.sends(point_at(1)), Code::POINTING_TOO_FAST);
  EXPECT_EQ(bob.count(pb::ServerMessage::kPointed), limits.pointing.burst);
  EXPECT_EQ(ada.sends(say("There!")), kAccepted);
  lobby.wait(500ms);
  EXPECT_EQ(ada.sends(point_at(1)), kAccepted);
}

TEST(PointingWithOpponents, ReachesNeitherThemNorSpectators) {
  TestLobby lobby;
  const Party party(lobby);
  party.invader.sends(point_at(1));
  EXPECT_EQ(party.invader.count(pb::ServerMessage::kPointed), 1);
  EXPECT_EQ(party.mankind.count(pb::ServerMessage::kPointed), 0);
  EXPECT_EQ(party.spectator.count(pb::ServerMessage::kPointed), 0);
}

class CooperativeWithOpenHands : public Crew {
 protected:
  CooperativeWithOpenHands() : Crew({.spectators = wire::Spectators::SeeHands}) {}
};

TEST_F(CooperativeWithOpenHands, SpectatorsSeeThemWithNoDelay) {
  carries(ada);
  EXPECT_EQ(carried(), 1);
  EXPECT_EQ(sam->update().seat_views_size(), 3);
}

}  // namespace
}  // namespace server
