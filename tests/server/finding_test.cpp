// The public list, quick matches and passwords.

#include <gmock/gmock.h>

#include "tests/server/party.hpp"

namespace server {
namespace {

using namespace std::chrono_literals;
using testing::SizeIs;
using wire::Stage;

class PublicList : public testing::Test {
 protected:
  pb::Listing listing() {
    lobby.wait(TableList::kInterval);
    return browser->newest(pb::ServerMessage::kListing).listing();
  }

  TestLobby lobby;
  Person browser{lobby, "Bea", browse()};
};

TEST_F(PublicList, ComesAtOnceAndFollowsATableFromOpeningToClosing) {
  EXPECT_EQ(browser.count(pb::ServerMessage::kListing), 1);
  const Person host(lobby, "Ada", with_password(create_table_with({.listed = true}), "secret"));
  const pb::Listing::Table table = listing().tables().at(0);
  EXPECT_EQ(table.code(), host->joined().code());
  EXPECT_EQ(table.seats(0).name(), "Ada");
  EXPECT_EQ(table.seats(1).holder(), Holder::NOBODY);
  EXPECT_TRUE(table.password());
  EXPECT_FALSE(table.SerializeAsString().contains("secret"));

  host.sends(leave());
  EXPECT_THAT(listing().tables(), SizeIs(0));
}

TEST_F(PublicList, NeverHoldsOrStirsForAPrivateTable) {
  const Person host(lobby, "Ada", create_table());
  const Party party(lobby);
  EXPECT_THAT(listing().tables(), SizeIs(0));
  EXPECT_EQ(browser.count(pb::ServerMessage::kListing), 1);

  const Person other(lobby, "Cy", create_table_with({.listed = true}));
  EXPECT_THAT(listing().tables(), SizeIs(1));
  EXPECT_EQ(listing().left_out(), 0);
}

TEST_F(PublicList, GivesOnlyTheWatchCodeOfARunningTable) {
  const Party party(lobby, {.listed = true});
  const pb::Listing::Table table = listing().tables().at(0);
  EXPECT_EQ(table.code(), party.invader->joined().watch_code());
  EXPECT_EQ(table.spectators(), 1);
  EXPECT_FALSE(listing().SerializeAsString().contains(party.code()));
}

TEST_F(PublicList, LeavesOutTablesWithNothingToJoinOrWatch) {
  const Party over(lobby, {.listed = true}, Stage::Over);
  const Party barred(lobby, {.listed = true, .spectators = wire::Spectators::Barred});
  Person host(lobby, "Cy", create_table_with({.listed = true}));
  host.drops();
  EXPECT_THAT(listing().tables(), SizeIs(0));
  host.comes_back();
  EXPECT_THAT(listing().tables(), SizeIs(1));
}

TEST_F(PublicList, PutsFreeSeatsFirst) {
  const Party running(lobby, {.listed = true});
  const Person host(lobby, "Cy", create_table_with({.listed = true}));
  ASSERT_THAT(listing().tables(), SizeIs(2));
  EXPECT_EQ(listing().tables(0).code(), host->joined().code());
}

TEST_F(PublicList, GathersABurstOfChangesIntoOneMessage) {
  for (int table = 0; table < 9; ++table) {
    lobby.arrive(create_table_with({.listed = true}));
    lobby.wait(100ms);
  }
  lobby.wait(1min);
  EXPECT_THAT(listing().tables(), SizeIs(9));
  EXPECT_EQ(browser.count(pb::ServerMessage::kListing), 2);
}

TEST_F(PublicList, IsFreshForSomeoneWhoBrowsesAfterEveryoneHasGone) {
  browser.drops();
  lobby.arrive(create_table_with({.listed = true}));
  EXPECT_THAT(lobby.arrive(browse()).inbox.back().listing().tables(), SizeIs(1));
}

TEST_F(PublicList, StopsOnceTheBrowserSitsDown) {
  lobby.arrive(create_table_with({.listed = true}));
  ASSERT_EQ(browser.sends(join_table(listing().tables().at(0).code())), kAccepted);
  const std::size_t before = browser.count(pb::ServerMessage::kListing);
  lobby.arrive(create_table_with({.listed = true}));
  lobby.wait(1min);
  EXPECT_EQ(browser.count(pb::ServerMessage::kListing), before);
}

TEST_F(PublicList, CountsTheQueue) {
  const Person seeker(lobby, "Ada", quick_match());
  EXPECT_EQ(listing().queued(), 1);
  seeker.drops();
  EXPECT_EQ(listing().queued(), 0);
}

std::string side_of(const Person& person) {
  const pb::Joined joined = person->joined();
  return joined.has_seat() ? person->roster().seats(static_cast<int>(joined.seat())).side() : "";
}

TEST(QuickMatch, GivesEachTheSideThatTheyAskedFor) {
  struct Case {
    std::string first, second, first_gets, second_gets;
  };
  for (const Case& each :
       {Case{"invader", "mankind", "invader", "mankind"}, Case{"mankind", "", "mankind", "invader"},
        Case{"invader", "", "invader", "mankind"}, Case{"", "mankind", "invader", "mankind"},
        Case{"", "invader", "mankind", "invader"}, Case{"invader", "invader", "", ""}}) {
    TestLobby lobby;
    const Person first(lobby, "Ada", quick_match(each.first));
    const Person second(lobby, "Bob", quick_match(each.second));
    EXPECT_EQ(side_of(first), each.first_gets);
    EXPECT_EQ(side_of(second), each.second_gets);
  }
}

TEST(QuickMatch, MakesATimedTableWithNoHost) {
  TestLobby lobby;
  const Person ada(lobby, "Ada", quick_match());
  const Person bob(lobby, "Bob", quick_match());
  EXPECT_EQ(ada.sends(remove_person(bob.id())), Code::NOT_THE_HOST);
  EXPECT_EQ(bob.sends(remove_person(ada.id())), Code::NOT_THE_HOST);
  ada.gets_ready();
  bob.gets_ready();
  EXPECT_NE(ada.is_asked(), bob.is_asked());
  EXPECT_THAT(ada->update().clocks(), SizeIs(2));
}

TEST(QuickMatch, TakesWhoeverHasWaitedLongestAndIsStillThere) {
  TestLobby lobby;
  const Person gone(lobby, "Ada", quick_match("invader"));
  const Person seated(lobby, "Bob", quick_match("invader"));
  const Person older(lobby, "Cy", quick_match("invader"));
  const Person newer(lobby, "Di", quick_match("invader"));
  gone.drops();
  seated.sends(create_table());
  lobby.wait(1h);
  const Person opponent(lobby, "Ed", quick_match());
  EXPECT_EQ(opponent->roster().seats().at(0).name(), "Cy");
  EXPECT_EQ(side_of(newer), "");
  EXPECT_FALSE(newer->closed);
}

TEST(QuickMatch, AskingAgainChangesThePreference) {
  TestLobby lobby;
  const Person ada(lobby, "Ada", quick_match("invader"));
  ada.sends(quick_match("mankind"));
  EXPECT_EQ(ada.sends(quick_match("white")), Code::UNKNOWN_SIDE);
  EXPECT_EQ(lobby.table_count(), 0);
  lobby.arrive(quick_match(), "Bob");
  EXPECT_EQ(side_of(ada), "mankind");
}

pb::ClientMessage movable_quick_match() {
  pb::ClientMessage request = quick_match();
  request.mutable_quick_match()->set_may_be_moved(true);
  return request;
}

std::string opponent_of(const Person& person) {
  return person->roster().seats(1 - static_cast<int>(person->joined().seat())).name();
}

TEST(QuickMatch, WhoeverIsLeftAloneGetsTheNextToAsk) {
  TestLobby lobby;
  const Person ada(lobby, "Ada", quick_match());
  Person(lobby, "Bob", quick_match()).sends(leave());
  const Person cy(lobby, "Cy", quick_match());
  EXPECT_EQ(opponent_of(ada), "Cy");
  EXPECT_EQ(lobby.table_count(), 1);
}

TEST(QuickMatch, ThatIsNotTakenUpInTwentySecondsPutsTheOtherAtTheHeadOfTheQueue) {
  TestLobby lobby;
  const Person ada(lobby, "Ada", quick_match("invader"));
  const Person eve(lobby, "Eve", quick_match(), "192.0.2.66");
  const Person bob(lobby, "Bob", quick_match("invader"));
  ada.gets_ready();
  lobby.wait(20s - 1ms);
  EXPECT_FALSE(eve->closed);
  lobby.wait(1ms);
  EXPECT_EQ(eve->refusal().code(), Code::NOT_READY);
  const Person cy(lobby, "Cy", quick_match());
  cy.gets_ready();
  EXPECT_EQ(opponent_of(ada), "Cy");
  EXPECT_EQ(ada->roster().stage(), pb::Roster::PLAYING);
  lobby.wait(1min);
  EXPECT_FALSE(ada->closed || cy->closed);
}

TEST(QuickMatch, ThatNeitherTakesUpIsClosed) {
  TestLobby lobby;
  const Person ada(lobby, "Ada", quick_match());
  const Person bob(lobby, "Bob", quick_match());
  lobby.wait(20s);
  EXPECT_TRUE(ada->closed && bob->closed);
  EXPECT_EQ(lobby.table_count(), 0);
}

class ACrowdThatIsNeverReady : public testing::Test {
 protected:
  ACrowdThatIsNeverReady() {
    for (int count = 0; count < 50; ++count)
      Person(lobby, "Eve", quick_match("invader"), "192.0.2.66");
  }

  TestLobby lobby;
};

TEST_F(ACrowdThatIsNeverReady, KeepsTwoOthersApartForTwentySeconds) {
  const Person ada(lobby, "Ada", quick_match(), "198.51.100.1");
  const Person bob(lobby, "Bob", movable_quick_match(), "198.51.100.2");
  ada.gets_ready();
  bob.gets_ready();
  lobby.wait(20s);
  EXPECT_EQ(ada.count(pb::ServerMessage::kJoined), 1);
  bob.gets_ready();
  EXPECT_EQ(opponent_of(ada), "Bob");
  EXPECT_EQ(bob->roster().stage(), pb::Roster::PLAYING);
  EXPECT_EQ(lobby.table_count(), 1);
}

TEST_F(ACrowdThatIsNeverReady, IsTriedAgainEverMoreSeldom) {
  const Person ada(lobby, "Ada", quick_match(), "198.51.100.1");
  ada.gets_ready();
  for (const std::chrono::minutes suspension : {1min, 2min, 4min}) {
    EXPECT_EQ(opponent_of(ada), "Eve");
    lobby.wait(20s + suspension - 1ms);
    EXPECT_EQ(opponent_of(ada), "");
    lobby.wait(1ms);
  }
}

TEST_F(ACrowdThatIsNeverReady, CannotComeBackByTheTablesCode) {
  const Person ada(lobby, "Ada", quick_match(), "198.51.100.1");
  ada.gets_ready();
  lobby.wait(20s);
  EXPECT_EQ(lobby.arrive(join_table(ada->joined().code()), "Eve", "192.0.2.66").refusal().code(),
            Code::TABLE_FULL);
}

TEST_F(ACrowdThatIsNeverReady, CostsNothingToWhoeverGivesUpOnIt) {
  const Person ada(lobby, "Ada", quick_match(), "198.51.100.1");
  ada.gets_ready();
  ada.sends(leave());
  EXPECT_EQ(opponent_of(Person(lobby, "Ada", quick_match(), "198.51.100.1")), "Eve");
}

TEST(QuickMatch, OneLapseCostsTheRestOfAClubNothingButASecondDoes) {
  TestLobby lobby;
  const Person ada(lobby, "Ada", quick_match(), "198.51.100.1");
  for (const char* member : {"Eve", "Fay"}) {
    lobby.arrive(quick_match(), member, "192.0.2.66");
    EXPECT_EQ(opponent_of(ada), member);
    ada.gets_ready();
    lobby.wait(20s);
  }
  lobby.arrive(quick_match(), "Gus", "192.0.2.66");
  EXPECT_EQ(opponent_of(ada), "");
}

TEST(QuickMatch, WhoeverWasLeftAloneIsQueuedAgainAfterARestart) {
  TestLobby lobby;
  Person ada(lobby, "Ada", quick_match());
  Person(lobby, "Bob", quick_match()).sends(leave());
  lobby.restart();
  ada.comes_back();
  lobby.arrive(quick_match(), "Cy");
  EXPECT_EQ(opponent_of(ada), "Cy");
}

TEST(ComingBack, WithAKeyThatHoldsNoSeatTakesNone) {
  TestLobby lobby;
  const Person host(lobby, "Ada", create_table());
  EXPECT_EQ(lobby.arrive(come_back(host->joined()), "Eve").refusal().code(), Code::NO_SEAT_HELD);
  EXPECT_EQ(opponent_of(host), "");
}

class Passwords : public testing::Test {
 protected:
  Code::Code tries(const std::string& password, const std::string& address = "127.0.0.1") {
    return lobby.send(lobby.greet("Bob", address),
                      with_password(watch_table(host->joined().watch_code()), password));
  }

  TestLobby lobby{{.wrong_passwords_a_minute = 3}};
  Person host{lobby, "Ada", with_password(create_table(), "open sesame")};
};

TEST_F(Passwords, AreAskedOfPlayersAndSpectators) {
  const pb::ClientMessage join = join_table(host->joined().code());
  const Person guest(lobby, "Bob", join);
  EXPECT_EQ(guest->refusal().code(), Code::WRONG_PASSWORD);
  EXPECT_EQ(guest.sends(with_password(join, "Open Sesame")), Code::WRONG_PASSWORD);
  EXPECT_EQ(guest.sends(with_password(join, "open sesame")), kAccepted);
  EXPECT_EQ(tries(""), Code::WRONG_PASSWORD);
  EXPECT_EQ(tries(" open sesame\n"), kAccepted);
}

TEST_F(Passwords, WrongOnesAreLimitedByAddressForAMinute) {
  for (int guess = 0; guess < 3; ++guess) EXPECT_EQ(tries("guess"), Code::WRONG_PASSWORD);
  EXPECT_EQ(tries("guess"), Code::TOO_MANY_GUESSES);
  EXPECT_EQ(tries("open sesame", "127.0.0.2"), kAccepted);
  lobby.wait(59s);
  EXPECT_EQ(tries("open sesame"), Code::TOO_MANY_GUESSES);
  lobby.wait(1s);
  EXPECT_EQ(tries("open sesame"), kAccepted);
}

TEST_F(Passwords, GivingNoneIsNoGuess) {
  for (int visit = 0; visit < 5; ++visit) EXPECT_EQ(tries(""), Code::WRONG_PASSWORD);
  EXPECT_EQ(tries("open sesame"), kAccepted);
}

TEST_F(Passwords, ANeighboursGuessesKeepNobodyFromTheirSeatOrFromAnOpenTable) {
  for (int guess = 0; guess < 4; ++guess) tries("guess");
  host.comes_back();
  EXPECT_TRUE(host->joined().has_seat());
  EXPECT_TRUE(Party(lobby).mankind.is_asked());
}

TEST_F(Passwords, OutliveACrashAndAreNotStoredAsTyped) {
  EXPECT_FALSE(lobby.store.tables.begin()->second.state.contains("sesame"));
  lobby.crash();
  EXPECT_EQ(tries("guess"), Code::WRONG_PASSWORD);
  EXPECT_EQ(tries("open sesame"), kAccepted);
}

}  // namespace
}  // namespace server
