// A bot covers for a person at a cooperative table.

#include "tests/server/crew.hpp"

namespace server {
namespace {

using namespace std::chrono_literals;
using Verdict = match::Verdict::Kind;
using Cover = Crew;

TEST_F(Cover, ItBeginsAfterTheGraceAndEndsOnComingBack) {
  bob.drops();
  carries(ada);
  EXPECT_EQ(seat(1).cover_in_ms(), base::to_ms(limits.away_until_covered));
  lobby.wait(limits.away_until_covered - 1ms);
  EXPECT_EQ(carried(), 1);
  EXPECT_FALSE(seat(1).covered());

  lobby.wait(1ms);
  EXPECT_EQ(carried(), 2);
  EXPECT_TRUE(ada->roster().seats(1).covered());
  EXPECT_EQ(seat(1).holder(), Holder::AWAY);

  bob.comes_back();
  EXPECT_FALSE(seat(1).covered());
  carries(cat);
  carries(ada);
  lobby.wait(1h);
  EXPECT_EQ(carried(), 4);
  carries(bob);
}

TEST_F(Cover, OneWhoLeavesIsCoveredAtOnceAndKeepsTheSeat) {
  ASSERT_EQ(ada.sends(leave()), kAccepted);
  EXPECT_TRUE(ada->closed);
  EXPECT_EQ(carried(), 1);
  const std::string code = ada->joined().code();
  EXPECT_EQ(lobby.arrive(join_table(code), "Eve").refusal().code(), Code::TABLE_FULL);
  const Guest& back = lobby.arrive(join_table(code), "Ada");
  EXPECT_TRUE(back.joined().has_seat());
  EXPECT_EQ(back.update().answers(), 1);
}

TEST_F(Cover, ABotsAnswerThatCrossesTheReturnIsDropped) {
  lobby.slow_bots = true;
  ada.sends(leave());
  ASSERT_EQ(lobby.thoughts().size(), 1);
  ada.comes_back();
  lobby.finish_thoughts();
  EXPECT_EQ(carried(), 0);
  carries(ada);
}

TEST_F(Cover, NothingIsPlayedForASpectatorAlone) {
  lobby.slow_bots = true;
  for (const Person* each : {&ada, &bob, &cat}) each->sends(leave());
  lobby.finish_thoughts();
  lobby.wait(24h);
  EXPECT_TRUE(lobby.thoughts().empty());
  EXPECT_EQ(carried(), 0);
  EXPECT_FALSE(seat(0).covered());
  EXPECT_EQ(sam.result(), "");
}

TEST_F(Cover, TheFirstOneBackWaitsLongerForTheOthers) {
  for (const Person* each : {&ada, &bob, &cat}) each->drops();
  lobby.wait(24h);
  cat.comes_back();
  lobby.wait(limits.regathering - 1ms);
  EXPECT_EQ(carried(), 0);
  lobby.wait(1ms);
  EXPECT_EQ(carried(), 2);
}

TEST_F(Cover, ThoseWhoArePresentNeedNotWait) {
  ada.drops();
  EXPECT_TRUE(seat(0).may_be_covered());
  EXPECT_EQ(sam.sends(cover(0)), Code::NOT_A_PLAYER);
  EXPECT_EQ(cat.sends(cover(0)), kAccepted);
  EXPECT_EQ(carried(), 1);
  EXPECT_EQ(cat.sends(end_cover(0)), Code::NOT_YOURS_TO_COVER);
  EXPECT_EQ(cat.sends(cover(3)), Code::NO_SUCH_PERSON);
}

TEST_F(Cover, OneWhoHoldsUpPlayMayBeCoveredAndTakesTheSeatBack) {
  lobby.wait(limits.one_cooperative_move - 1ms);
  EXPECT_EQ(bob.sends(cover(0)), Code::NOT_YOURS_TO_COVER);
  lobby.wait(1ms);
  EXPECT_TRUE(seat(0).may_be_covered());
  EXPECT_EQ(bob.sends(cover(2)), Code::NOT_YOURS_TO_COVER);

  lobby.slow_bots = true;
  const std::uint64_t decision = ada->update().decision().id();
  ASSERT_EQ(bob.sends(cover(0)), kAccepted);
  EXPECT_FALSE(ada.is_asked());
  EXPECT_EQ(ada.sends(answer(decision, Move::Spill)), Code::NOT_YOUR_DECISION);

  ASSERT_EQ(ada.sends(end_cover(0)), kAccepted);
  EXPECT_EQ(bob.sends(cover(0)), Code::NOT_YOURS_TO_COVER);
  carries(ada);
}

TEST_F(Cover, PlayStopsWhenEveryoneHasHandedOver) {
  cat.sends(cover(2));
  bob.sends(cover(1));
  ada.sends(cover(0));
  EXPECT_EQ(carried(), 0);
  cat.sends(end_cover(2));
  EXPECT_EQ(carried(), 2);
}

TEST_F(Cover, ItsAnswersSurviveACrashAndAreMarkedInARecordThatVerifies) {
  ada.sends(leave());
  bob.sends(leave());
  carries(cat);
  lobby.crash();
  for (Person* each : {&cat, &sam}) each->comes_back();
  EXPECT_EQ(carried(), 5);
  lobby.wait(limits.regathering);
  while (cat.is_asked()) carries(cat);

  bob.comes_back();
  EXPECT_EQ(bob.result(), "crew: put_out");
  EXPECT_EQ(bob.verdict(), Verdict::Verified);
  const pb::Log log = match::open(bob.record()).value().log;
  for (const pb::Entry* entry : match::standing_answers(log)) {
    EXPECT_EQ(entry->kind(), entry->seat() == 2 ? pb::Entry::ANSWER : pb::Entry::COVER);
  }
}

TEST_F(Cover, ATakeBackDoesNotWaitForACoveredSeat) {
  carries(ada);
  cat.drops();
  ASSERT_EQ(ada.sends(ask_take_back()), kAccepted);
  ASSERT_EQ(bob.sends(allow_take_back(bob->update().take_back().id())), kAccepted);
  EXPECT_EQ(carried(), 1);
  lobby.wait(limits.away_until_covered);
  EXPECT_EQ(carried(), 0);

  carries(ada);
  ada.sends(ask_take_back());
  bob.sends(allow_take_back(bob->update().take_back().id()));
  EXPECT_EQ(carried(), 0);
}

TEST_F(Cover, ARequestForATakeBackGoesWithItsAsker) {
  carries(ada);
  ada.sends(ask_take_back());
  ASSERT_TRUE(bob->update().has_take_back());
  ada.sends(leave());
  EXPECT_FALSE(bob->update().has_take_back());
  EXPECT_EQ(carried(), 1);
}

TEST_F(Cover, EndlessPrivateStepsCostOnlyTheirOwnSeat) {
  const std::uint64_t first = ada->update().decision().id();
  for (std::size_t step = 0; step < match::kMaxCooperativeAnswersPerSeat; ++step) {
    ASSERT_EQ(ada.sends(answer(first + step, Move::Dither)), kAccepted);
  }
  EXPECT_TRUE(seat(0).covered());
  ada.sends(end_cover(0));
  while (bob.is_asked()) {
    carries(bob);
    carries(cat);
  }
  EXPECT_EQ(ada.result(), "crew: put_out");
  EXPECT_EQ(ada.verdict(), Verdict::Verified);
}

TEST(CoverWithOpponents, IsRefusedAndFailsARecord) {
  TestLobby lobby;
  const Party party(lobby);
  EXPECT_EQ(party.mankind.sends(cover(1)), Code::NOT_COOPERATIVE);
  party.opens();
  party.mankind.sends(concede());

  auto [record, log] = match::open(party.mankind.record()).value();
  log.mutable_entries(1)->set_kind(pb::Entry::COVER);
  record.set_log(log.SerializeAsString());
  EXPECT_THAT(match::verify(match::sign(record, lobby.key()), lobby.games).cause,
              testing::HasSubstr("a bot's answer for a person"));
}

}  // namespace
}  // namespace server
