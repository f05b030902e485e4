#include <set>

#include <gmock/gmock.h>

#include "tests/client/table_for_two.hpp"

namespace client {
namespace {

using namespace std::chrono_literals;
using namespace invaders;
using testing::HasSubstr;
using Ending = VirtualServer::Ending;

struct Mishap {
  const char* name;
  void (*befall)(VirtualServer&, VirtualClient&);
};

constexpr std::array kMishaps{
    Mishap{"DroppedLine", [](auto& server, auto& player) { server.cut(*player.route); }},
    Mishap{"LineThatTheServerThinksIsUp",
           [](auto& server, auto& player) { server.cut(*player.route, 0s, 1min); }},
    Mishap{"RestartedClient", [](auto& /*server*/, auto& player) { player.restart(); }},
    Mishap{"Crash", [](auto& server, auto& /*player*/) { server.restart(Ending::Killed); }},
    Mishap{"CleanRestartOfBoth",
           [](auto& server, auto& player) {
             server.restart(Ending::Stopped);
             player.restart();
           }},
};

class AtEveryPrompt : public testing::TestWithParam<Mishap> {};

TEST_P(AtEveryPrompt, APlayerComesBackToTheSameDecision) {
  std::set<Prompt> unreached;
  for (std::uint8_t each = 0; each <= std::to_underlying(Prompt::Confirm); ++each) {
    unreached.insert(static_cast<Prompt>(each));
  }

  for (std::uint64_t seed = 0; seed < 200 && !unreached.empty(); ++seed) {
    TableForTwo table(seed);
    table.begin();
    while (table.play_until([&] {
      return table.asked().is_asked() &&
             unreached.erase(table.asked().table().briefing->prompt) > 0;
    })) {
      VirtualClient& player = table.asked();
      const InvadersModel before = player.table();
      const std::size_t lines = player.route->dialled.size();
      GetParam().befall(table.server, player);
      table.wait();
      ASSERT_GT(player.route->dialled.size(), lines);
      ASSERT_TRUE(player.is_asked()) << "seed " << seed;
      EXPECT_TRUE(player.table().view == before.view && player.table().briefing == before.briefing);

      // The first answer after coming back is taken.
      const View view = player.table().view;
      const int updates = player.table().updates;
      table.choose(player, any_option(player.table(), table.bot_random));
      EXPECT_TRUE(player.table().updates > updates && player.table().view != view);
    }
    EXPECT_EQ(verdict_of(table.ada), "verified") << "seed " << seed;
    EXPECT_EQ(verdict_of(table.bob), "verified") << "seed " << seed;
  }
  EXPECT_THAT(unreached, testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Mishaps, AtEveryPrompt, testing::ValuesIn(kMishaps),
                         [](const auto& test) { return test.param.name; });

class ComingBack : public testing::Test, public TableForTwo {
 protected:
  void cut_off(VirtualClient& player) {
    player.route->blocked = true;
    player.route->dialled.clear();
    server.cut(*player.route);
  }
};

TEST_F(ComingBack, AnAnswerThatWasLostIsAskedForAgain) {
  bob.route->delay = 100ms;
  begin();
  client::choose(bob.table_client(), Option::pick(Zone::Africa));
  server.cut(*bob.route);
  wait();
  ASSERT_TRUE(bob.is_asked());
  choose(bob, Option::pick(Zone::Eurasia));
  play_out();
  EXPECT_EQ(verdict_of(bob), "verified");
}

TEST_F(ComingBack, TheWaitsDoubleUpToALimitAndThenStartAgain) {
  begin();
  cut_off(bob);
  base::Time last = server.now();
  server.run_for(1min);
  EXPECT_EQ(bob.session().trouble(), "The line is dead.");
  EXPECT_FALSE(bob.is_asked());
  ASSERT_GT(bob.route->dialled.size(), 10);
  base::Duration longest = 200ms;
  for (const base::Time time : bob.route->dialled) {
    const base::Duration waited = time - std::exchange(last, time);
    EXPECT_TRUE(waited >= longest / 2 && waited <= longest) << base::to_ms(waited);
    longest = std::min<base::Duration>(2 * longest, 8s);
  }

  bob.route->blocked = false;
  server.run_for(8s);
  EXPECT_EQ(bob.session().trouble(), std::nullopt);
  server.cut(*bob.route);
  server.run_for(200ms);
  EXPECT_TRUE(bob.is_asked());
}

TEST_F(ComingBack, PatienceRunsOut) {
  bob.player.patience = 1min;
  begin();
  cut_off(bob);
  server.run_for(59s);
  EXPECT_EQ(bob.failure(), "");
  server.run_for(10s);
  EXPECT_EQ(bob.failure(), "The line is dead.");
  EXPECT_EQ(bob.table_client().next_due(), base::kNever);
}

TEST_F(ComingBack, ALostLineIsNoFailureOnceTheMatchIsOver) {
  bob.player.patience = 0s;
  begin();
  send(ada, Concede{});
  cut_off(bob);
  wait();
  EXPECT_TRUE(bob.session().failure());
  EXPECT_EQ(bob.failure(), "");
}

TEST_F(ComingBack, TheOtherSideSeesACountdownAndThenMayClaim) {
  begin();
  EXPECT_EQ(ada.session().claimable_at(), std::nullopt);
  cut_off(bob);
  const base::Time due = server.now() + server::Limits{}.away_in_a_match;
  wait();
  EXPECT_EQ(ada.session().claimable_at(), due);
  server.run_for(due - server.now());
  send(ada, Claim{});

  bob.route->blocked = false;
  server.run_for(8s);
  EXPECT_EQ(bob.table().outcome.value().reason, "forfeit");
  EXPECT_EQ(verdict_of(bob), "verified");
}

TEST_F(ComingBack, ATableThatWasNeverHeardOfIsNotAskedForAgain) {
  ada.route->delay = 100ms;
  ada.start(host_as(Side::Invader));
  server.run_for(350ms);
  ASSERT_EQ(server.store.tables.size(), 1);
  server.cut(*ada.route);
  server.run_for(1min);
  EXPECT_EQ(ada.failure(), "The line is dead.");
  EXPECT_EQ(ada.route->dialled.size(), 1);
  EXPECT_EQ(server.store.tables.size(), 1);
}

TEST_F(ComingBack, AHostWhoWaitsComesBackToTheSameTable) {
  ada.start(HostRequest{.game = "invaders", .password = "sesame"});
  wait();
  const wire::TableCode code = ada.invite().code;
  server.cut(*ada.route, 0s, 1min);
  wait();
  EXPECT_TRUE(ada.session().can_act());
  EXPECT_EQ(ada.invite().code, code);
  EXPECT_TRUE(ada.session().roster().has(Roster::Holder::Nobody));
  EXPECT_EQ(server.store.tables.size(), 1);
}

TEST_F(ComingBack, ASpectatorGivesThePasswordAgain) {
  ada.start(HostRequest{.game = "invaders", .password = "sesame"});
  wait();
  JoinRequest request = ada.invite(Role::Spectator);
  bob.start(request);
  wait();
  EXPECT_EQ(bob.session().failure().value().kind, Failure::Kind::Password);

  request.password = "sesame";
  bob.start(request);
  wait();
  server.restart(Ending::Killed);
  wait();
  EXPECT_TRUE(bob.session().can_act());
}

TEST_F(ComingBack, TwoClientsWithOneKeyDoNotFight) {
  begin();
  VirtualClient laptop(server, "Bob");
  laptop.start(bob.session().request());
  server.run_for(1min);
  EXPECT_THAT(bob.failure(), HasSubstr("another window"));
  EXPECT_TRUE(laptop.is_asked());
  EXPECT_EQ(bob.route->dialled.size() + laptop.route->dialled.size(), 2);
}

TEST_F(ComingBack, ARequestLeftOnAnOldLineDoesNotOustTheNewOne) {
  begin();
  bob.route->delay = 1s;
  bob.restart();
  server.run_for(2100ms);  // welcomed, and the request is on its way
  bob.route->delay = 0s;
  bob.restart();
  wait();
  EXPECT_EQ(bob.failure(), "");
  EXPECT_TRUE(bob.is_asked());
}

TEST_F(ComingBack, AServerThatSaysNothingIsGivenUp) {
  ada.route->delay = 1h;
  ada.start(solo_as(Side::Mankind));
  server.run_for(19s);
  EXPECT_EQ(ada.failure(), "");
  server.run_for(1s);
  EXPECT_THAT(ada.failure(), HasSubstr("does not answer"));
}

TEST_F(ComingBack, SoIsOneThatOnlySaysWelcome) {
  ada.route->on_reply = [](pb::ServerMessage& reply) {
    if (!reply.has_welcome()) reply.Clear();
  };
  ada.start(solo_as(Side::Mankind));
  server.run_for(Reconnector::kTimeToBeAnswered - 1s);
  EXPECT_EQ(ada.failure(), "");
  server.run_for(1s);
  EXPECT_THAT(ada.failure(), HasSubstr("does not answer"));
}

}  // namespace
}  // namespace client
