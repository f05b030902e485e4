#include <gmock/gmock.h>

#include "tests/client/table_for_two.hpp"

namespace client {
namespace {

using namespace std::chrono_literals;
using namespace invaders;
using testing::HasSubstr;

class Visiting : public testing::Test, public TableForTwo {};

TEST_F(Visiting, AWholeGameCanBePlayedFromTheModel) {
  ada.pace = 1s;
  ada.start(solo_as(Side::Invader));
  ada.on_step = [&] {
    if (!ada.is_asked()) return;
    EXPECT_FALSE(ada.table().offer(Option::Kind::Pass) != nullptr &&
                 ada.table().briefing->offers.size() == 1);
  };
  play_out();
  EXPECT_TRUE(ada.table().winner());
  EXPECT_EQ(ada.failure(), "");
  EXPECT_EQ(verdict_of(ada), "verified");
}

TEST_F(Visiting, TheOtherSidesMovesAreShownOneAtATime) {
  ada.pace = 1min;
  ada.start(solo_as(Side::Mankind));
  wait();
  const base::Time chosen_at = server.now();
  choose(ada, Option::pick(Zone::Eurasia));
  const int shown = ada.table().updates;
  ASSERT_TRUE(ada.session().has_update());

  EXPECT_EQ(ada.table_client().next_due(), chosen_at + 1min);
  EXPECT_FALSE(ada.table_client().advance(chosen_at + 59s));
  EXPECT_TRUE(ada.table_client().advance(chosen_at + 1min));
  EXPECT_EQ(ada.table().updates, shown + 1);
}

TEST_F(Visiting, OnlyOneAnswerIsSentForADecision) {
  begin();
  int sent = 0;
  bob.route->on_request = [&](pb::ClientMessage& /*message*/) { ++sent; };
  client::choose(bob.table_client(), Option::Kind::EndTurn);  // not on offer
  EXPECT_EQ(sent, 0);
  client::choose(bob.table_client(), Option::pick(Zone::Eurasia));
  client::choose(bob.table_client(), Option::pick(Zone::Africa));
  EXPECT_EQ(sent, 1);
}

TEST_F(Visiting, ARefusalBecomesASentence) {
  ada.start(JoinRequest{.code = wire::TableCode::generate(bot_random)});
  wait();
  EXPECT_THAT(ada.failure(), HasSubstr("no such table"));
  EXPECT_EQ(ada.table_client().failure()->kind, Failure::Kind::SeatNotFound);
}

TEST_F(Visiting, ARefusedCommandIsOnlyANotice) {
  begin();
  send(ada, Claim{});
  EXPECT_EQ(ada.session().take_notice(), "The win cannot be claimed yet.");
  EXPECT_EQ(ada.session().take_notice(), std::nullopt);
  EXPECT_TRUE(ada.session().can_act());
}

TEST_F(Visiting, ASeatCannotBeGivenUpDuringAMatch) {
  begin();
  send(bob, LeaveForGood{});
  EXPECT_FALSE(bob.session().has_left());
  EXPECT_TRUE(bob.is_asked());

  send(bob, Concede{});
  send(bob, LeaveForGood{});
  EXPECT_TRUE(bob.session().has_left());
  EXPECT_TRUE(ada.session().roster().has(Roster::Holder::Gone));
}

TEST_F(Visiting, ARematchSwapsSidesAndHasARecordOfItsOwn) {
  begin();
  send(bob, Concede{});
  const std::string first = record_of(ada).file;
  send(ada, Ready{});
  send(bob, Ready{});
  EXPECT_EQ(ada.table().view.viewer, Side::Mankind);
  EXPECT_EQ(verdict_of(ada), "no record");

  play_out();
  EXPECT_EQ(verdict_of(ada), "verified");
  EXPECT_EQ(verdict_of(bob), "verified");
  EXPECT_NE(record_of(ada).file, first);
}

TEST_F(Visiting, AQuickMatchWaitsAsLongAsItTakes) {
  ada.start(QuickRequest{.game = "invaders", .side = "mankind"});
  server.run_for(1h);
  server.cut(*ada.route);
  wait();
  bob.start(QuickRequest{.game = "invaders"});
  wait();
  EXPECT_TRUE(ada.is_asked());
  EXPECT_EQ(bob.table().view.viewer, Side::Invader);
}

TEST_F(Visiting, TheListOfTablesStaysLiveAcrossARestart) {
  bob.start(BrowseRequest{});
  wait();
  EXPECT_TRUE(bob.session().listing().value().tables.empty());
  server.restart(VirtualServer::Ending::Killed);
  wait();
  ada.start(HostRequest{.game = "invaders", .settings = {.listed = true}});
  wait();
  ASSERT_EQ(bob.session().listing()->tables.size(), 1);
  EXPECT_EQ(bob.session().listing()->tables[0].code, ada.invite().code);
}

}  // namespace
}  // namespace client
