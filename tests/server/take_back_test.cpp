// Taking back a move that has been announced.

#include <gmock/gmock.h>

#include "tests/server/party.hpp"

namespace server {
namespace {

using invaders::Option;
using Verdict = match::Verdict::Kind;

// Mankind has placed the first hero, which dealt both hands.
class TakeBacks : public testing::Test {
 protected:
  void SetUp() override { party.opens(); }
  std::uint64_t request() const { return party.invader->update().take_back().id(); }
  bool is_pending() const {
    return party.invader->update().has_take_back() || party.mankind->update().has_take_back();
  }

  TestLobby lobby;
  Party party{lobby};
  const invaders::View opening = party.mankind.view();
};

TEST_F(TakeBacks, TheOpponentIsAskedAndShownWhatWouldBeUndone) {
  const std::size_t told = party.spectator->inbox.size();
  const pb::Update move = party.invader->update();
  ASSERT_EQ(party.mankind.sends(ask_take_back()), kAccepted);

  const pb::Update::TakeBack shown = party.invader->update().take_back();
  EXPECT_EQ(shown.seat(), 1);
  const auto bytes = [](const pb::Happening& each) { return each.SerializeAsString(); };
  EXPECT_TRUE(std::ranges::equal(shown.undone(), move.log(), {}, bytes, bytes));
  EXPECT_EQ(party.invader->update().view(), move.view());
  EXPECT_EQ(party.spectator->inbox.size(), told);
}

TEST_F(TakeBacks, ConsentRestoresThePositionAndTellsEveryone) {
  const std::uint64_t overtaken = party.invader->update().decision().id();
  party.mankind.sends(ask_take_back());
  ASSERT_EQ(party.invader.sends(allow_take_back(request())), kAccepted);
  EXPECT_EQ(party.mankind.view(), opening);
  EXPECT_EQ(party.spectator->update().log().at(0).taken_back_by(), 1);
  EXPECT_FALSE(is_pending());

  party.opens();
  EXPECT_EQ(party.invader.sends(answer(overtaken, 0)), Code::STALE_DECISION);
}

TEST_F(TakeBacks, TheAskerCannotConsent) {
  party.mankind.sends(ask_take_back());
  EXPECT_EQ(party.mankind.sends(allow_take_back(request())), Code::NOT_YOUR_DECISION);
  EXPECT_EQ(party.mankind.sends(ask_take_back()), Code::STALE_TAKE_BACK);
  EXPECT_TRUE(is_pending());
}

TEST_F(TakeBacks, RefusalOrWithdrawalChangesNothing) {
  const pb::Update before = party.invader->update();
  for (const Person* person : {&party.invader, &party.mankind}) {
    party.mankind.sends(ask_take_back());
    const std::uint64_t id = request();
    ASSERT_EQ(person->sends(refuse_take_back(id)), kAccepted);
    EXPECT_FALSE(is_pending());
    EXPECT_EQ(party.invader.sends(allow_take_back(id)), Code::STALE_TAKE_BACK);
    EXPECT_EQ(party.invader->update().view(), before.view());
    EXPECT_EQ(party.invader->update().decision().id(), before.decision().id());
  }
}

TEST_F(TakeBacks, ConsentToAnEarlierRequestDoesNotCount) {
  party.mankind.sends(ask_take_back());
  const std::uint64_t earlier = request();
  party.mankind.sends(refuse_take_back(earlier));
  party.mankind.sends(ask_take_back());
  EXPECT_EQ(party.invader.sends(allow_take_back(earlier)), Code::STALE_TAKE_BACK);
}

TEST_F(TakeBacks, AMoveOvertakesTheRequestAndAPrivateStepDoesNot) {
  party.mankind.sends(ask_take_back());
  const std::uint64_t id = request();
  party.invader.chooses(Option::Kind::PlotDraw);
  party.invader.chooses(Option::Kind::Back);
  EXPECT_EQ(request(), id);
  party.invader.chooses(Option::Kind::EndTurn);
  EXPECT_FALSE(is_pending());
  EXPECT_EQ(party.invader.sends(allow_take_back(id)), Code::STALE_TAKE_BACK);
}

TEST_F(TakeBacks, APassKeepsTheRequestButNeedsFreshConsent) {
  party.plays_until(Party::Window::OnlyPass);
  const Person& responder = party.asked();
  ASSERT_EQ(party.waiting().sends(ask_take_back()), kAccepted);
  const std::uint64_t before = request();
  responder.chooses(Option::Kind::Pass);
  EXPECT_EQ(responder.sends(allow_take_back(before)), Code::STALE_TAKE_BACK);
  EXPECT_EQ(responder.sends(allow_take_back(request())), kAccepted);
}

TEST_F(TakeBacks, ARequestIsShownAgainOnComingBackAndIsForgottenInACrash) {
  party.mankind.sends(ask_take_back());
  party.comes_back();
  EXPECT_TRUE(party.invader->update().has_take_back());
  const std::uint64_t id = request();
  lobby.crash();
  party.comes_back();
  EXPECT_FALSE(is_pending());
  party.mankind.sends(ask_take_back());
  EXPECT_EQ(party.invader.sends(allow_take_back(id)), Code::STALE_TAKE_BACK);
}

TEST_F(TakeBacks, NeedAMoveOfOnesOwn) {
  party.invader.chooses(Option::Kind::PlotDraw);
  EXPECT_EQ(party.invader.sends(ask_take_back()), Code::NOTHING_TO_TAKE_BACK);
}

TEST_F(TakeBacks, ARepeatedMoveDrawsTheSameCardsEvenAfterACrash) {
  const auto draws = [&] {
    party.invader.chooses(Option::Kind::PlotDraw);
    party.invader.chooses(Option::Kind::Confirm);
    return party.invader.view();
  };
  const invaders::View before = party.invader.view();
  const invaders::View after = draws();
  ASSERT_GT(after.hand.size(), before.hand.size());

  party.invader.sends(ask_take_back());
  party.mankind.sends(allow_take_back(request()));
  lobby.crash();
  party.comes_back();
  EXPECT_EQ(party.invader.view(), before);
  EXPECT_EQ(draws(), after);
}

TEST_F(TakeBacks, AreInTheRecordWhichVerifies) {
  int made = 0;
  for (party.plays(7); !party.is_over() && made < 10; party.plays(7)) {
    if (party.invader.sends(ask_take_back()) != kAccepted) continue;
    ASSERT_EQ(party.mankind.sends(allow_take_back(request())), kAccepted);
    ++made;
  }
  party.plays_to_the_end();
  const pb::Log log = match::open(party.invader.record()).value().log;
  EXPECT_GT(made, 3);
  EXPECT_EQ(std::ranges::count(log.entries(), pb::Entry::TAKE_BACK, &pb::Entry::kind), made);
  EXPECT_EQ(party.invader.verdict(), Verdict::Verified);
}

TEST_F(TakeBacks, RequestsAreLimitedForEachSeat) {
  for (std::size_t count = 0; count < match::kMaxTakeBacksPerSeat; ++count) {
    ASSERT_EQ(party.mankind.sends(ask_take_back()), kAccepted);
    party.invader.sends(refuse_take_back(request()));
  }
  lobby.restart();
  party.comes_back();
  EXPECT_EQ(party.mankind.sends(ask_take_back()), Code::TOO_MANY_TAKE_BACKS);
  party.invader.chooses(Option::Kind::EndTurn);
  EXPECT_EQ(party.invader.sends(ask_take_back()), kAccepted);
}

TEST_F(TakeBacks, ABotConsentsAtOnceAndItsThoughtInHandIsDropped) {
  const Person solo(lobby, "Cy", create_table("mankind", "random"));
  solo.gets_ready();
  const invaders::View before = solo.view();
  lobby.slow_bots = true;
  solo.chooses(Option::pick(invaders::Zone::Africa));
  ASSERT_EQ(solo.sends(ask_take_back()), kAccepted);
  lobby.finish_thoughts();
  EXPECT_EQ(solo.view(), before);

  lobby.slow_bots = false;
  play_to_the_end(lobby, solo);
  EXPECT_NE(solo.result(), "nobody: server_fault");
  EXPECT_EQ(solo.verdict(), Verdict::Verified);
}

}  // namespace
}  // namespace server
