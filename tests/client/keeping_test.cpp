// What a client holds on to when its server or its table changes.

#include <gmock/gmock.h>

#include "client/core/bookmark.hpp"
#include "client/core/replay.hpp"
#include "tests/client/table_for_two.hpp"

namespace client {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Optional;

class Keeping : public testing::Test, public TableForTwo {};

TEST_F(Keeping, ATableThatTheServerDoesNotHaveIsNotForgotten) {
  begin();
  server.restart(VirtualServer::Ending::Killed, 1s);
  server.store.tables.clear();
  server.run_for(1min);
  EXPECT_THAT(bob.failure(), HasSubstr("no such table"));
  EXPECT_FALSE(is_finished_with(bob.session()));
}

TEST_F(Keeping, ASeatIsNotGivenUpBeforeTheRosterSaysWhetherAMatchIsOn) {
  begin();
  bob.route->on_reply = [](pb::ServerMessage& message) { message.clear_roster(); };
  bob.restart();
  wait();
  send(bob, LeaveForGood{});
  EXPECT_FALSE(is_finished_with(bob.session()));
}

TEST_F(Keeping, AfterARemovalEveryoneComesBackByTheNewInvite) {
  begin();
  VirtualClient cy(server, "Cy");
  VirtualClient eve(server, "Eve");
  const JoinRequest old = ada.invite(Role::Spectator);
  cy.start(old);
  eve.start(old);
  wait();
  send(ada, Remove{eve.session().seating()->person});
  EXPECT_THAT(ada.session().take_notice(), Optional(HasSubstr("new invite")));
  EXPECT_NE(ada.invite(Role::Spectator).code, old.code);
  server.restart(VirtualServer::Ending::Killed);
  server.run_for(1min);
  EXPECT_TRUE(cy.session().can_act());
  play_out();
  EXPECT_EQ(verdict_of(bob), "verified");
}

TEST_F(Keeping, TheChartIsWholeAfterARejoinAndLeavesOutWhatWasTakenBack) {
  begin();
  for (const int round : {2, 3}) {
    ASSERT_TRUE(play_until([&] { return ada.table().round() == round; }));
    send(bob, AskTakeBack{});
    send(ada, ReplyTakeBack{.id = ada.table().take_back->id, .allow = true});
  }
  ASSERT_TRUE(play_until([&] { return ada.table().round() == 4; }));
  VirtualClient late(server, "Cy");
  late.start(ada.invite(Role::Spectator));
  bob.restart();
  play_out();
  const CheckedRecord& record = record_of(bob);
  const Replay replay = Replay::from_bytes(record.file).value();
  const auto whole =
      replay.table_at(replay.last_step(), std::nullopt)->as<InvadersModel>()->chart.marks();
  for (VirtualClient* each : {&bob, &late}) {
    const std::vector<ProgressChart::Mark>& marks = each->table().chart.marks();
    ASSERT_EQ(marks.size(), whole.size());
    EXPECT_TRUE(std::ranges::equal(std::span(marks).first(6), std::span(whole).first(6)));
  }
}

TEST_F(Keeping, ASpectatorOnADelayIsShownEachUpdatesOwnClocks) {
  HostRequest request = host_as(invaders::Side::Invader);
  request.settings = {.clock = wire::ClockRule::timed(60min, 0s),
                      .spectators = wire::Spectators::SeeHands};
  ada.player.ready_at_once = bob.player.ready_at_once = Ready{.show_hand = true};
  begin(request);
  VirtualClient cy(server, "Cy");
  cy.pace = 10s;
  cy.start(ada.invite(Role::Spectator));
  ASSERT_TRUE(play_until([&] { return ada.table().round() == 2; }));
  send(ada, Concede{});
  send(ada, LeaveForGood{});
  ASSERT_EQ(cy.session().roster().seats.at(0).holder, Roster::Holder::Gone);
  EXPECT_TRUE(cy.session().sees_hands_late());
  ASSERT_TRUE(cy.session().has_update());
  EXPECT_GT(cy.table_client().clocks().at(0).left, cy.session().clocks().at(0).left);
}

TEST_F(Keeping, RulesThatChangeUnderAMatchAreNoSignOfCheatingAndNoWayToPassEither) {
  begin();
  choose(bob, invaders::Option::pick(invaders::Zone::Africa));
  bob.route->on_reply = [](pb::ServerMessage& message) {
    if (message.has_joined()) message.mutable_joined()->set_rules_version(99);
  };
  server.restart(VirtualServer::Ending::Killed, 1s);
  server.store.tables.begin()->second.journal.pop_back();
  server.run_for(1min);
  EXPECT_TRUE(bob.table().answers_dropped);
  play_out();
  EXPECT_THAT(verdict_of(bob), testing::StartsWith("cannot_verify"));
  EXPECT_THAT(verdict_of(ada), testing::StartsWith("failed"));
}

}  // namespace
}  // namespace client
