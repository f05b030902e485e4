// Telling people apart, and sending them away.

#include <gmock/gmock.h>

#include "tests/server/bucket_chain.hpp"
#include "tests/server/party.hpp"

namespace server {
namespace {

using testing::ElementsAre;

class Removal : public testing::Test {
 protected:
  static pb::NewCodes codes_of(const Person& person) {
    return person->newest(pb::ServerMessage::kNewCodes).new_codes();
  }
  Code::Code refusal_of(const pb::ClientMessage& request, const std::string& name) {
    return lobby.arrive(request, name).refusal().code();
  }

  TestLobby lobby;
  Party party{lobby, {}, wire::Stage::Gathering};
  pb::Joined before = party.invader->joined();
};

TEST_F(Removal, ShutsBothInvitesAndGivesNewOnes) {
  party.invader.sends(remove_person(party.mankind.id()));
  const pb::NewCodes codes = codes_of(party.invader);
  EXPECT_EQ(codes_of(party.spectator).watch_code(), codes.watch_code());
  EXPECT_EQ(codes_of(party.spectator).code(), "");
  EXPECT_EQ(party.mankind.count(pb::ServerMessage::kNewCodes), 0);
  for (int start = 0; start < 2; ++start) {
    EXPECT_EQ(refusal_of(join_table(before.code()), "Bob's new key"), Code::NO_SUCH_TABLE);
    EXPECT_EQ(refusal_of(watch_table(before.code()), "Bob's new key"), Code::NO_SUCH_TABLE);
    EXPECT_EQ(refusal_of(watch_table(before.watch_code()), "Bob's new key"), Code::NO_SUCH_TABLE);
    EXPECT_EQ(refusal_of(join_table(codes.code()), "Bob"), Code::REMOVED);
    lobby.crash();
  }
  EXPECT_EQ(refusal_of(join_table(codes.code()), "Cy"), kAccepted);
}

TEST_F(Removal, APlayerWhoWasAwayComesBackByTheOldCodeAndIsGivenTheNew) {
  const std::uint64_t id = party.mankind.id();
  party.mankind.drops();
  party.invader.sends(remove_person(party.spectator.id()));
  const pb::NewCodes codes = codes_of(party.invader);
  lobby.crash();
  party.mankind.comes_back();
  EXPECT_EQ(party.mankind->joined().code(), codes.code());
  EXPECT_EQ(party.mankind.id(), id);
}

TEST_F(Removal, LeavesThePasswordAsItWas) {
  const Person host(lobby, "Cy", with_password(create_table(), "sesame"));
  const Person guest(lobby, "Di", with_password(join_table(host->joined().code()), "sesame"));
  host.sends(remove_person(guest.id()));
  lobby.crash();
  EXPECT_EQ(refusal_of(with_password(join_table(codes_of(host).code()), "sesame"), "Ed"),
            kAccepted);
}

TEST_F(Removal, OfOneBotLeavesTheOthersAndTheInvite) {
  pb::ClientMessage request = create_table_with({.setup = "3"}, "", "random");
  request.mutable_create_table()->set_game(std::string(bucket_chain::kName));
  TestLobby crew({}, {bucket_chain::rules()});
  const Person host(crew, "Ada", request);
  ASSERT_EQ(host.sends(remove_person(host->roster().seats(2).person())), kAccepted);
  EXPECT_EQ(host->roster().seats(1).holder(), Holder::BOT);
  EXPECT_EQ(host->roster().seats(2).holder(), Holder::NOBODY);
  EXPECT_EQ(host.count(pb::ServerMessage::kNewCodes), 0);
}

TEST(NamesAtATable, NoTwoLookTheSame) {
  TestLobby lobby;
  const Person host(lobby, "Player", create_table("invader"));
  const Person guest(lobby, "player", join_table(host->joined().code()));
  const Person watcher(lobby, "Pla\u200byer\u200f", watch_table(host->joined().code()));
  for (const Person* each : {&host, &guest, &watcher}) each->sends(say("hi"));
  EXPECT_THAT(host.chat(), ElementsAre("Player: hi", "player (2): hi", "Pla\u200byer (3): hi"));
}

TEST(NamesAtATable, ANumberedOneKeepsToTheLimit) {
  TestLobby lobby;
  const Person host(lobby, std::string(wire::kMaxNameLength, 'x'), create_table("invader"));
  const Person guest(lobby, std::string(wire::kMaxNameLength, 'X'),
                     join_table(host->joined().code()));
  EXPECT_EQ(host->roster().seats(1).name(), std::string(wire::kMaxNameLength - 4, 'X') + " (2)");
}

TEST(NamesAtATable, AnInvisibleOneIsRefused) {
  EXPECT_EQ(TestLobby().greet("\u3164\u200b").refusal().code(), Code::BAD_NAME);
}

}  // namespace
}  // namespace server
