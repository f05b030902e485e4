#include <gmock/gmock.h>

#include "tests/client/lobby_link.hpp"

namespace client {
namespace {

using namespace std::chrono_literals;
using invaders::Option;
using invaders::Side;
using invaders::Zone;
using testing::HasSubstr;
using testing::Optional;

class Visiting : public testing::Test {
 protected:
  server::TestLobby lobby;
};

TEST_F(Visiting, AWholeGameCanBePlayedFromTheModel) {
  Visitor player(lobby, solo_as(Side::Invader), 1s);
  game::FastRandom whim(1);
  int passes_made_for_us = 0;
  for (int step = 0; step < 5000 && !player.table().outcome; ++step) {
    const TableModel& table = player.table();
    const bool only_pass =
        table.offer(Option::Kind::Pass) != nullptr && table.briefing->offers.size() == 1;
    if (player.visit.is_asking()) {
      ASSERT_FALSE(only_pass);
      player.choose(table.game.choose(game::Level::Normal, table.view, whim));
    } else {
      passes_made_for_us += only_pass ? 1 : 0;
      ASSERT_GT(player.visit.next_due(), player.now);
      player.now = *player.visit.next_due();
      player.catch_up();
    }
  }
  EXPECT_TRUE(player.table().winner());
  EXPECT_GT(passes_made_for_us, 0);
  EXPECT_EQ(player.visit.failure(), std::nullopt);
}

TEST_F(Visiting, TheOtherSidesMovesAreShownOneAtATime) {
  Visitor player(lobby, solo_as(Side::Mankind), 1s);
  player.choose(Option::pick(Zone::Eurasia));
  const int shown = player.table().updates;
  ASSERT_TRUE(player.visit.session().has_update());

  EXPECT_FALSE(player.visit.advance(player.now + 999ms));
  EXPECT_TRUE(player.visit.advance(player.now + 1s));
  EXPECT_EQ(player.table().updates, shown + 1);
}

TEST_F(Visiting, OnlyOneAnswerIsSentForADecision) {
  Visitor player(lobby, solo_as(Side::Mankind));
  player.visit.choose(Option::Kind::EndTurn);  // not on offer
  EXPECT_TRUE(player.visit.is_asking());

  player.visit.choose(Option::pick(Zone::Eurasia));
  const std::size_t messages = lobby.messages_sent();
  player.visit.choose(Option::pick(Zone::Africa));
  EXPECT_EQ(lobby.messages_sent(), messages);
}

TEST_F(Visiting, ARefusalBecomesASentence) {
  game::FastRandom random(5);
  const Visitor lost(lobby, JoinRequest{.code = wire::TableCode::generate(random)});
  EXPECT_THAT(lost.visit.failure(), Optional(HasSubstr("no such table")));
}

TEST_F(Visiting, ALostLineIsAFailureUnlessTheMatchWasOver) {
  Visitor host(lobby, HostRequest{.game = "invaders"});
  Visitor guest(lobby, JoinRequest{.code = host.visit.session().seating()->code});
  lobby.disconnect(host.guest);
  lobby.disconnect(guest.guest);
  host.catch_up();
  guest.catch_up();
  EXPECT_EQ(host.visit.failure(), "The line is dead.");
  EXPECT_FALSE(host.visit.is_asking());
  EXPECT_EQ(guest.visit.failure(), std::nullopt);
  EXPECT_EQ(guest.table().outcome->reason, "forfeit");
}

TEST_F(Visiting, AnImpossibleViewEndsTheVisitAndKeepsTheLastGoodOne) {
  Visitor player(lobby, solo_as(Side::Mankind));
  const invaders::View before = player.table().view;
  player.guest.inbox.emplace_back().mutable_update()->set_view("nonsense");
  player.catch_up();
  EXPECT_THAT(player.visit.failure(), Optional(HasSubstr("something impossible")));
  EXPECT_TRUE(player.table().view == before);
}

TEST_F(Visiting, NamesFromTheServerAreMadeSafeToPrint) {
  Visitor player(lobby, solo_as(Side::Mankind));
  player.guest.inbox.emplace_back().mutable_roster()->add_seats()->set_name("\x1b[2Jx");
  player.catch_up();
  EXPECT_EQ(player.visit.session().roster().at(game::Seat{0}).name, "?[2Jx");
}

TEST(Session, GivesUpOnAServerThatSaysNothing) {
  struct Silence final : Link {
    void send(std::string /*payload*/) override {}
    Arrivals take() override { return {}; }
  };
  Session session(std::make_unique<Silence>(), "Ada", solo_as(Side::Mankind), {});
  session.poll(Clock::time_point(Session::kTimeToBeSeated));
  EXPECT_EQ(session.failure(), std::nullopt);
  session.poll(Clock::time_point(Session::kTimeToBeSeated + 1s));
  EXPECT_THAT(session.failure(), Optional(HasSubstr("does not answer")));
}

}  // namespace
}  // namespace client
