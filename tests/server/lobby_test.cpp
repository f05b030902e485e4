#include <gmock/gmock.h>

#include "tests/server/test_lobby.hpp"
#include "tests/support/files.hpp"

namespace server {
namespace {

using namespace std::chrono_literals;
using Code = pb::Refusal;
using Guest = TestLobby::Guest;
using testing::HasSubstr;

Code::Code last_refusal(const Guest& guest) { return guest.inbox.back().refusal().code(); }

pb::ClientMessage custom_table() {
  pb::ClientMessage request = create_table();
  request.mutable_create_table()->set_content(
      support::contents_of(support::source_path("tests/fixtures/card-set-format-1.toml")));
  return request;
}

TEST(Greeting, AgreesOnTheNewestSharedVersion) {
  TestLobby lobby;
  Guest& guest = lobby.connect();
  pb::ClientMessage from_the_future = hello();
  from_the_future.mutable_hello()->set_newest_version(99);
  lobby.send(guest, from_the_future);
  EXPECT_EQ(guest.inbox.back().welcome().version(), wire::kNewestVersion);
}

TEST(Greeting, WithNoSharedVersionSaysWhichThereAre) {
  TestLobby lobby;
  Guest& guest = lobby.connect();
  pb::ClientMessage too_new = hello();
  too_new.mutable_hello()->set_oldest_version(98);
  too_new.mutable_hello()->set_newest_version(99);
  EXPECT_EQ(lobby.send(guest, too_new), Code::VERSION_MISMATCH);
  EXPECT_EQ(guest.inbox.back().refusal().argument(), "1 to 1");
  EXPECT_TRUE(guest.closed);
}

TEST(Greeting, ComesFirst) {
  TestLobby lobby;
  EXPECT_EQ(lobby.send(lobby.connect(), create_table()), Code::HELLO_FIRST);
  EXPECT_EQ(lobby.table_count(), 0);
}

TEST(Greeting, NeedsAPlainName) {
  TestLobby lobby;
  for (const std::string& name : {std::string(), std::string("  "), std::string("a\nb"),
                                  std::string("\x1b[31m"), std::string(25, 'x')}) {
    EXPECT_EQ(lobby.send(lobby.connect(), hello(name)), Code::BAD_NAME) << name;
  }
}

TEST(Greeting, LeavesANameAsItIs) {
  TestLobby lobby;
  Guest& guest = lobby.connect();
  lobby.send(guest, hello(" Zoë %s {} ## "));
  lobby.send(guest, create_table("invader"));
  EXPECT_EQ(guest.roster().seats(0).name(), "Zoë %s {} ##");
}

TEST(Tables, TheMatchStartsWhenTheSeatsAreFull) {
  TestLobby lobby;
  const Guest& host = lobby.arrive(create_table("mankind"));
  EXPECT_EQ(host.joined().seat(), 1);
  EXPECT_EQ(host.roster().seats(0).holder(), pb::Roster::Seat::NOBODY);
  EXPECT_TRUE(host.updates().empty());

  const Guest& guest = lobby.arrive(join_table(host.joined().code()));
  EXPECT_EQ(guest.joined().seat(), 0);
  EXPECT_TRUE(host.update().has_decision());  // Mankind places the first hero
  EXPECT_EQ(guest.updates().size(), 1);
}

TEST(Tables, SidesByLotFallBothWays) {
  TestLobby lobby;
  std::array<int, 2> seats{};
  for (int table = 0; table < 20; ++table) ++seats.at(lobby.arrive(create_table()).joined().seat());
  EXPECT_THAT(seats, testing::Each(testing::Gt(3)));
}

TEST(Tables, AreFoundOnlyByTheirCode) {
  TestLobby lobby;
  std::string code = lobby.arrive(create_table()).joined().code();
  code[0] = code[0] == 'a' ? 'b' : 'a';
  for (const std::string& wrong : {code, std::string(), std::string("../etc")}) {
    EXPECT_EQ(last_refusal(lobby.arrive(join_table(wrong))), Code::NO_SUCH_TABLE);
    EXPECT_EQ(last_refusal(lobby.arrive(watch_table(wrong))), Code::NO_SUCH_TABLE);
  }
}

TEST(Tables, AThirdPlayerIsTurnedDownAndMayWatch) {
  TestLobby lobby;
  const Guest& host = lobby.arrive(create_table("", "random"));
  Guest& third = lobby.arrive(join_table(host.joined().code()));
  EXPECT_EQ(last_refusal(third), Code::TABLE_FULL);

  lobby.send(third, watch_table(host.joined().code()));
  EXPECT_FALSE(third.joined().has_seat());
  EXPECT_EQ(host.roster().spectators(), 1);
}

TEST(Tables, OneConnectionCannotTakeTwoSeats) {
  TestLobby lobby;
  Guest& host = lobby.arrive(create_table());
  EXPECT_EQ(lobby.send(host, join_table(host.joined().code())), Code::ALREADY_AT_A_TABLE);
  EXPECT_EQ(lobby.send(host, create_table()), Code::ALREADY_AT_A_TABLE);
}

TEST(Tables, ABadRequestIsToldWhatThereIs) {
  TestLobby lobby;
  pb::ClientMessage chess = create_table();
  chess.mutable_create_table()->set_game("chess");
  EXPECT_EQ(lobby.arrive(chess).inbox.back().refusal().argument(), "invaders");
  EXPECT_EQ(lobby.arrive(create_table("white")).inbox.back().refusal().argument(),
            "invader, mankind");
  EXPECT_EQ(lobby.arrive(create_table("", "expert")).inbox.back().refusal().argument(),
            "random, normal");
  EXPECT_EQ(last_refusal(lobby.arrive({})), Code::UNKNOWN_REQUEST);
  EXPECT_EQ(lobby.table_count(), 0);
}

TEST(Tables, TheHostsCardSetReachesTheGuest) {
  TestLobby lobby;
  const Guest& host = lobby.arrive(custom_table());
  EXPECT_EQ(lobby.arrive(join_table(host.joined().code())).joined().content(),
            custom_table().create_table().content());
}

TEST(Tables, AFaultyCardSetIsRefusedWithItsLine) {
  TestLobby lobby;
  pb::ClientMessage request = create_table();
  request.mutable_create_table()->set_content("format = 1\nname = 7\n");
  const Guest& host = lobby.arrive(request);
  EXPECT_EQ(last_refusal(host), Code::BAD_CONTENT);
  EXPECT_THAT(host.inbox.back().refusal().argument(), HasSubstr(":2: 'name' must be text"));
}

TEST(Tables, CloseWhenTheHostLeavesBeforeTheMatch) {
  TestLobby lobby;
  Guest& host = lobby.arrive(create_table());
  const Guest& spectator = lobby.arrive(watch_table(host.joined().code()));
  lobby.disconnect(host);
  EXPECT_EQ(last_refusal(spectator), Code::TABLE_CLOSED);
  EXPECT_TRUE(spectator.closed);
  EXPECT_EQ(lobby.table_count(), 0);
}

TEST(Limits, ConnectionsInAllAndFromOneAddress) {
  TestLobby lobby({.connections = 3, .connections_per_address = 2});
  Guest& first = lobby.connect("127.0.0.1");
  EXPECT_FALSE(lobby.connect("127.0.0.1").closed);
  EXPECT_EQ(last_refusal(lobby.connect("127.0.0.1")), Code::ADDRESS_FULL);
  EXPECT_FALSE(lobby.connect("127.0.0.2").closed);
  EXPECT_EQ(last_refusal(lobby.connect("127.0.0.3")), Code::SERVER_FULL);

  lobby.disconnect(first);
  EXPECT_FALSE(lobby.connect("127.0.0.1").closed);
}

TEST(Limits, TablesAndSpectators) {
  TestLobby lobby({.tables = 2, .custom_tables = 1, .spectators_per_table = 1});
  const std::string code = lobby.arrive(custom_table()).joined().code();
  EXPECT_EQ(last_refusal(lobby.arrive(custom_table())), Code::TOO_MANY_TABLES);
  EXPECT_TRUE(lobby.arrive(create_table()).joined().has_seat());
  EXPECT_EQ(last_refusal(lobby.arrive(create_table())), Code::TOO_MANY_TABLES);
  EXPECT_EQ(lobby.arrive(watch_table(code)).joined().code(), code);
  EXPECT_EQ(last_refusal(lobby.arrive(watch_table(code))), Code::TOO_MANY_SPECTATORS);
}

TEST(Limits, AConnectionMustReachATableInTime) {
  TestLobby lobby;
  const Guest& silent = lobby.connect();
  const Guest& host = lobby.arrive(create_table());
  lobby.wait(30s);
  EXPECT_FALSE(silent.closed);
  lobby.wait(1s);
  EXPECT_EQ(last_refusal(silent), Code::TOO_SLOW);
  EXPECT_TRUE(silent.closed);
  EXPECT_FALSE(host.closed);
}

}  // namespace
}  // namespace server
