// The lobby's Limits. Those of a line are in sockets_test.cpp, those of a claim in
// clocks_test.cpp, and that of wrong passwords in finding_test.cpp.

#include <gmock/gmock.h>

#include "tests/server/party.hpp"
#include "tests/support/files.hpp"

namespace server {
namespace {

using namespace std::chrono_literals;
using std::chrono::days;
using wire::Stage;

TEST(Limits, ConnectionsInAllAndFromOneAddress) {
  TestLobby lobby({.connections = 3, .connections_per_address = 2});
  Guest& first = lobby.connect("127.0.0.1");
  EXPECT_FALSE(lobby.connect("127.0.0.1").closed);
  EXPECT_EQ(lobby.connect("127.0.0.1").refusal().code(), Code::ADDRESS_FULL);
  EXPECT_FALSE(lobby.connect("127.0.0.2").closed);
  EXPECT_EQ(lobby.connect("127.0.0.3").refusal().code(), Code::SERVER_FULL);

  lobby.disconnect(first);
  EXPECT_FALSE(lobby.connect("127.0.0.1").closed);
}

TEST(Limits, Tables) {
  TestLobby lobby({.tables = 1});
  const Person host(lobby, "Ada", create_table());
  const Person next(lobby, "Bob", create_table());
  EXPECT_EQ(next->refusal().code(), Code::TOO_MANY_TABLES);
  EXPECT_EQ(next.sends(quick_match()), Code::TOO_MANY_TABLES);
  host.sends(leave());
  EXPECT_EQ(next.sends(create_table()), kAccepted);
}

TEST(Limits, TablesFromOneAddressOutliveTheirConnectionsAndACrash) {
  TestLobby lobby({.tables_per_address = 1});
  Person host(lobby, "Ada", create_table());
  lobby.crash();
  EXPECT_EQ(lobby.arrive(create_table(), "Bob").refusal().code(), Code::TOO_MANY_TABLES);
  EXPECT_EQ(lobby.send(lobby.greet("Bob", "127.0.0.2"), create_table()), kAccepted);
  host.comes_back();
  host.sends(leave());
  EXPECT_EQ(lobby.send(lobby.greet("Bob"), create_table()), kAccepted);
}

TEST(Limits, TablesWithACardSetOfTheirOwn) {
  pb::ClientMessage custom = create_table();
  custom.mutable_create_table()->set_content(
      support::contents_of(support::source_path("tests/fixtures/card-set-format-1.toml")));
  TestLobby lobby({.custom_tables = 1});
  Person host(lobby, "Ada", custom);
  lobby.crash();
  EXPECT_EQ(lobby.send(lobby.greet(), custom), Code::TOO_MANY_TABLES);
  EXPECT_EQ(lobby.send(lobby.greet(), create_table()), kAccepted);
  host.comes_back();
  EXPECT_EQ(host->joined().content(), custom.create_table().content());
  host.sends(leave());
  EXPECT_EQ(lobby.send(lobby.greet(), custom), kAccepted);
}

TEST(Limits, Spectators) {
  TestLobby lobby({.spectators_per_table = 1});
  const Party party(lobby);
  const Person next(lobby, "Lee", watch_table(party.code()));
  EXPECT_EQ(next->refusal().code(), Code::TOO_MANY_SPECTATORS);
  party.spectator.drops();
  EXPECT_EQ(next.sends(watch_table(party.code())), kAccepted);
}

TEST(Limits, TablesListed) {
  TestLobby lobby({.tables_listed = 2});
  for (int table = 0; table < 5; ++table) lobby.arrive(create_table_with({.listed = true}));
  const pb::Listing listing = lobby.arrive(browse()).inbox.back().listing();
  EXPECT_EQ(listing.tables_size(), 2);
  EXPECT_EQ(listing.left_out(), 3);
}

TEST(Limits, TimeToTheFirstRequest) {
  TestLobby lobby({.time_to_first_request = 7s});
  const Guest& silent = lobby.connect();
  const Guest& greeted = lobby.greet();
  const Guest& host = lobby.arrive(create_table());
  const Guest& browser = lobby.arrive(browse());
  lobby.wait(7s - 1ms);
  EXPECT_FALSE(silent.closed);
  lobby.wait(1ms);
  EXPECT_EQ(silent.refusal().code(), Code::TOO_SLOW);
  EXPECT_EQ(silent.refusal().argument(), "7");
  EXPECT_TRUE(silent.closed);
  EXPECT_TRUE(greeted.closed);
  EXPECT_FALSE(host.closed);
  EXPECT_FALSE(browser.closed);
}

TEST(Limits, ChatRate) {
  TestLobby lobby({.chat = {.messages_per_second = 2, .burst = 3}});
  const Party party(lobby);
  for (int line = 0; line < 3; ++line) EXPECT_EQ(party.invader.sends(say("hi")), kAccepted);
  EXPECT_EQ(party.invader.sends(say("hi")), Code::CHAT_TOO_FAST);
  EXPECT_EQ(party.mankind.sends(say("hi")), kAccepted);
  lobby.wait(500ms);
  EXPECT_EQ(party.invader.sends(say("hi")), kAccepted);
  EXPECT_EQ(party.spectator.chat().size(), 5);
}

TEST(Limits, TimeAwayBeforeAMatch) {
  TestLobby lobby({.away_before_a_match = 3min});
  const Party party(lobby, {}, Stage::Gathering);
  party.mankind.drops();
  lobby.wait(3min - 1s);
  EXPECT_EQ(party.spectator->roster().seats(1).holder(), Holder::AWAY);
  lobby.wait(1s);
  EXPECT_EQ(party.spectator->roster().seats(1).holder(), Holder::NOBODY);

  party.invader.drops();
  lobby.wait(3min);
  EXPECT_EQ(party.spectator->refusal().code(), Code::TABLE_CLOSED);
  EXPECT_TRUE(lobby.store.tables.empty());
}

TEST(Limits, AnIdleMatchIsVoidAndThenClearedAway) {
  TestLobby lobby({.idle_match = days(3), .idle_table = days(1)});
  const Party party(lobby);
  lobby.wait(days(2));
  party.opens();
  party.invader.drops();
  party.mankind.drops();
  lobby.wait(days(3) - 1s);
  EXPECT_EQ(party.spectator.result(), "");
  lobby.wait(1s);
  EXPECT_EQ(party.spectator.result(), "nobody: abandoned");
  lobby.wait(days(1) - 1s);
  EXPECT_EQ(lobby.table_count(), 1);
  lobby.wait(1s);
  EXPECT_EQ(party.spectator->refusal().code(), Code::TABLE_CLOSED);
  EXPECT_TRUE(lobby.store.tables.empty());
}

TEST(Limits, NoTableOutlivesItsUseWhateverItsClockAndHoweverOftenTheServerCrashes) {
  TestLobby lobby({.idle_match = days(3), .idle_table = days(1)});
  for (const wire::ClockRule& clock :
       {wire::ClockRule{}, wire::ClockRule::timed(10min, 5s), wire::ClockRule::per_move(days(2))}) {
    for (const Stage stage : {Stage::Gathering, Stage::Playing, Stage::Over}) {
      const Party party(lobby, {.clock = clock}, stage);
    }
  }
  ASSERT_EQ(lobby.table_count(), 9);
  for (int half_days = 0; half_days < 9; ++half_days) {
    lobby.crash();
    lobby.wait(12h);
  }
  EXPECT_EQ(lobby.table_count(), 0);
  EXPECT_TRUE(lobby.store.tables.empty());
  EXPECT_TRUE(lobby.store.set_aside.empty());
}

}  // namespace
}  // namespace server
