// What an operator's orders do in the lobby, and what the metrics port says of it.

#include <gmock/gmock.h>

#include "server/program/status.hpp"
#include "tests/server/party.hpp"

namespace server {
namespace {

using PageStatus = http::Page::Status;
using testing::HasSubstr;

void ban(TestLobby& lobby, const Banned& who, const std::string& reason = "") {
  lobby.carry_out(lobby.itself().set_bans(Bans({{who, reason}}), lobby.now()));
}

TEST(Ban, OfAKeySendsItAwayAndKeepsItOutUntilItIsLifted) {
  TestLobby lobby;
  Party party(lobby);
  ban(lobby, key_of("Bob").public_key(), "rude");
  EXPECT_TRUE(party.mankind->closed);
  EXPECT_EQ(party.mankind->refusal().code(), Code::BANNED);
  EXPECT_EQ(party.mankind->refusal().argument(), "rude");
  EXPECT_EQ(party.invader->roster().seats(1).holder(), Holder::AWAY);
  EXPECT_EQ(lobby.greet("Bob", "203.0.113.1").refusal().code(), Code::BANNED);

  lobby.carry_out(lobby.itself().set_bans(Bans(), lobby.now()));
  party.mankind.comes_back();
  EXPECT_TRUE(party.mankind.is_asked());
}

TEST(Ban, ClosesWhatOnlyTheBannedHold) {
  TestLobby lobby;
  const std::string address = "192.0.2.66";
  const Person waiting(lobby, "Eve", create_table(), address);
  const Person solo(lobby, "Eve", create_table("", "random"), address);
  solo.gets_ready();
  const Person opponent(lobby, "Eve", create_table(), address);
  const Person ada(lobby, "Ada", join_table(opponent->joined().code()));
  opponent.gets_ready();
  ada.gets_ready();
  const Person host(lobby, "Bob", create_table());
  const Person guest(lobby, "Eve", join_table(host->joined().code()), address);
  waiting.drops();
  ban(lobby, parse_banned(address).value());
  EXPECT_EQ(lobby.store.tables.size(), 2);
  EXPECT_FALSE(ada->closed || host->closed);
}

TEST(Closing, VoidsTheMatchAndSendsEveryoneAwayWithTheirRecords) {
  TestLobby lobby;
  const Party party(lobby, {.best_of = wire::BestOf::Three});
  const Party other(lobby);
  lobby.carry_out(lobby.itself().close_tables(std::array{TableId{1}, TableId{9}}, lobby.now()));
  EXPECT_EQ(party.invader->update().outcome().reason(), game::kAbandoned);
  EXPECT_EQ(party.invader.verdict(), match::Verdict::Kind::Verified);
  EXPECT_EQ(party.spectator->refusal().code(), Code::TABLE_CLOSED);
  EXPECT_EQ(lobby.store.tables.size(), 1);
  EXPECT_FALSE(other.invader->closed);
}

TEST(Ban, OfASubnetTakesInEveryAddressOfIt) {
  TestLobby lobby;
  const Guest& inside = lobby.greet("Eve", "::ffff:192.0.2.7");
  const Guest& outside = lobby.greet("Eve", "192.0.3.7");
  ban(lobby, parse_banned("192.0.2.0/24").value());
  EXPECT_EQ(inside.refusal().code(), Code::BANNED);
  EXPECT_FALSE(outside.closed);
  EXPECT_EQ(lobby.connect("192.0.2.99").refusal().code(), Code::BANNED);
}

TEST(Ban, OfAnIpv6AddressTakesInItsSlash64UnlessItSaysOtherwise) {
  TestLobby lobby;
  ban(lobby, parse_banned("2001:db8:0:1::7").value());
  EXPECT_EQ(lobby.connect("2001:db8:0:1:ffff::8").refusal().code(), Code::BANNED);
  EXPECT_FALSE(lobby.connect("2001:db8:0:2::7").closed);
  for (const char* text : {"2001:db8::7/128", "2001:db8::/64", "192.0.2.7", "::1"}) {
    EXPECT_EQ(text_of(parse_banned(text).value()), text);
  }
}

TEST(Announcement, ReachesPlayersAndSpectatorsEvenInAPause) {
  TestLobby lobby;
  const Party party(lobby);
  lobby.store.full = true;
  party.mankind.sends(answer(party.mankind->update().decision().id(), 0));
  ASSERT_TRUE(lobby.itself().stats().is_paused);
  lobby.carry_out(lobby.itself().announce("Back soon"));
  for (const Person* each : {&party.invader, &party.mankind, &party.spectator}) {
    EXPECT_EQ((*each)->inbox.back().announcement().text(), "Back soon");
  }
}

TEST(Records, AreNotKeptForNoDays) {
  for (const int kept : {0, 1}) {
    TestLobby lobby({.records_kept = std::chrono::days(kept)});
    const Party party(lobby, {}, wire::Stage::Over);
    EXPECT_EQ(lobby.store.records.size(), kept);
  }
}

TEST(Status, TellsAHungServerFromAPausedOne) {
  Status status;
  const base::Time now;
  const auto answers = [&](base::Time at) {
    return std::pair(status.page("/live", at).status, status.page("/health", at).status);
  };
  EXPECT_EQ(answers(now), std::pair(PageStatus::Unavailable, PageStatus::Unavailable));
  status.report(Figures{}, now);
  EXPECT_EQ(answers(now), std::pair(PageStatus::Ok, PageStatus::Ok));
  EXPECT_EQ(answers(now + Lobby::kStall), std::pair(PageStatus::Ok, PageStatus::Unavailable));
  EXPECT_EQ(answers(now + Status::kLongestSilence),
            std::pair(PageStatus::Unavailable, PageStatus::Unavailable));
  status.report(Figures{.stats = {.is_paused = true}}, now);
  EXPECT_EQ(answers(now), std::pair(PageStatus::Ok, PageStatus::Unavailable));
  EXPECT_EQ(status.page("/", now).status, PageStatus::NotFound);
}

TEST(Status, CountsWhatIsInTheLobby) {
  TestLobby lobby;
  const Party party(lobby);
  party.opens();
  const Person waiting(lobby, "Cy", create_table());
  Status status;
  status.report(Figures{.stats = lobby.itself().stats()}, lobby.now());
  EXPECT_THAT(status.page("/metrics", lobby.now()).text,
              testing::AllOf(
                  HasSubstr("\ninvaders_connections 4\n"), HasSubstr("\ninvaders_tables 2\n"),
                  HasSubstr("\ninvaders_matches 1\n"), HasSubstr("\ninvaders_spectators 1\n"),
                  HasSubstr("# TYPE invaders_answers_total counter\ninvaders_answers_total 1\n")));
}

}  // namespace
}  // namespace server
