// The lobby of a server that is one of several.

#include <gmock/gmock.h>

#include "tests/server/party.hpp"

namespace server {
namespace {

constexpr const char* kOthersCode = "ce8ghqtnvp7mvta5";

class Sharing : public testing::Test {
 protected:
  Sharing() { lobby.itself().share(TableId{5000}); }

  Guest& introduced(const std::string& name, const std::string& address) {
    Guest& guest = lobby.connect("10.0.0.2");
    lobby.send(guest, hello(name));
    lobby.send(guest, introduce(name, address, guest.inbox.at(0).welcome(), lobby.key()));
    return guest;
  }

  TestLobby lobby{{.connections_per_address = 3, .tables_listed = 2}};
};

TEST_F(Sharing, AnUnknownCodeStraysAndIsRefusedOnlyWhenItIsGivenBack) {
  Guest& ada = lobby.arrive(join_table(kOthersCode));
  ASSERT_EQ(lobby.forwarded.size(), 1);
  EXPECT_EQ(lobby.forwarded.front().client.key, key_of("Ada").public_key());
  lobby.carry_out(lobby.itself().announce("The other server tells her"));
  EXPECT_EQ(ada.inbox.size(), 1);
  EXPECT_EQ(lobby.send_bytes(ada, lobby.forwarded.front().message), Code::NO_SUCH_TABLE);
}

TEST_F(Sharing, ItsOwnTablesNeedNoLookingUp) {
  const Party party(lobby);
  EXPECT_THAT(lobby.forwarded, testing::IsEmpty());
  EXPECT_TRUE(lobby.store.tables.contains(TableId{5001}));
}

TEST_F(Sharing, AnIntroducedGuestHasItsOwnSeatAddressAndBans) {
  const Party party(lobby);
  Guest& bob = introduced("Bob", "192.0.2.7");
  lobby.send(bob, come_back(party.mankind->joined()));
  EXPECT_TRUE(bob.update().has_decision());

  for (int count = 0; count < 2; ++count) EXPECT_FALSE(introduced("Cy", "192.0.2.7").closed);
  EXPECT_EQ(introduced("Cy", "192.0.2.7").refusal().code(), Code::ADDRESS_FULL);
  EXPECT_FALSE(introduced("Cy", "192.0.2.8").closed);
  lobby.carry_out(lobby.itself().set_bans(Bans({{key_of("Eve").public_key(), ""}}), lobby.now()));
  EXPECT_EQ(introduced("Eve", "192.0.2.9").refusal().code(), Code::BANNED);
}

TEST_F(Sharing, TheStallOfAServerOnTheWayIsChargedToNobody) {
  using namespace std::chrono_literals;
  Party party(lobby, {.clock = wire::ClockRule::timed(1min, 0s)});
  lobby.wait(55s);
  lobby.send(introduced("Bob", "192.0.2.7"), come_back(party.mankind->joined()));
  lobby.wait(10s);
  party.mankind.comes_back();
  EXPECT_FALSE(party.is_over());
  EXPECT_EQ(party.mankind.time_left(kMankind), 5s);
}

TEST_F(Sharing, AnIntroductionHoldsOnlyForItsConnectionAndItsWords) {
  const std::vector<std::function<void(pb::ClientMessage&)>> changes{
      [&](auto& it) { it = introduce("Bob", "192.0.2.7", {}, lobby.key()); },
      [](auto& it) { it.mutable_introduce()->set_address("192.0.2.8"); },
      [](auto& it) { it.mutable_introduce()->set_key(std::string(32, 'k')); },
      [](auto& it) { it.mutable_introduce()->clear_signature(); }};
  for (const auto& change : changes) {
    Guest& guest = lobby.connect();
    lobby.send(guest, hello("Bob"));
    pb::ClientMessage message =
        introduce("Bob", "192.0.2.7", guest.inbox.at(0).welcome(), lobby.key());
    change(message);
    EXPECT_EQ(lobby.send(guest, message), Code::BAD_SIGNATURE);
  }
}

TEST_F(Sharing, TheListHasEveryServersTablesWithFreeSeatsFirst) {
  const Party party(lobby, {.listed = true});
  pb::Listing others;
  others.set_queued(4);
  others.add_tables()->add_seats()->set_holder(Holder::PERSON);
  others.add_tables()->add_seats()->set_holder(Holder::NOBODY);
  Guest& browser = lobby.greet("Cy", "192.0.2.7");
  lobby.send(browser, browse());
  lobby.carry_out(lobby.itself().set_others_listing(others, lobby.now()));
  lobby.wait(TableList::kInterval);

  const pb::Listing& listing = browser.inbox.back().listing();
  ASSERT_EQ(listing.tables_size(), 2);
  EXPECT_EQ(listing.tables(0).seats(0).holder(), Holder::NOBODY);
  EXPECT_EQ(listing.tables(1).seats(0).name(), "Ada");
  EXPECT_EQ(listing.left_out(), 1);
  EXPECT_EQ(listing.queued(), 4);
}

}  // namespace
}  // namespace server
