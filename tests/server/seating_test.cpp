// Who has a seat: the ready check, the host's powers, leaving, coming back and rematches.

#include <gmock/gmock.h>

#include "tests/server/party.hpp"

namespace server {
namespace {

using wire::Stage;

class Gathering : public testing::Test {
 protected:
  TestLobby lobby;
  Party party{lobby, {}, Stage::Gathering};
  Person& host = party.invader;
  Person& guest = party.mankind;
};

TEST_F(Gathering, TheMatchBeginsWhenEverySeatIsReady) {
  host.gets_ready();
  EXPECT_TRUE(guest->roster().seats(0).ready());
  EXPECT_FALSE(guest->roster().seats(1).ready());
  EXPECT_TRUE(guest->updates().empty());

  guest.gets_ready();
  EXPECT_EQ(host->roster().stage(), pb::Roster::PLAYING);
  EXPECT_TRUE(guest.is_asked());
  EXPECT_EQ(host->updates().size(), 1);
}

TEST_F(Gathering, ReadyMustQuoteTheCommitmentAndBringRandomness) {
  EXPECT_EQ(host.sends(ready({})), Code::BAD_READY);
  pb::ClientMessage too_little = ready(host->roster());
  too_little.mutable_ready()->mutable_randomness()->pop_back();
  EXPECT_EQ(host.sends(too_little), Code::BAD_READY);
  EXPECT_FALSE(guest->roster().seats(0).ready());
}

TEST_F(Gathering, NoMatchBeginsWhileAReadyPlayerIsAway) {
  host.gets_ready();
  host.drops();
  guest.gets_ready();
  EXPECT_EQ(guest->roster().stage(), pb::Roster::GATHERING);
  host.comes_back();
  EXPECT_TRUE(guest.is_asked());
}

TEST_F(Gathering, AGuestWhoLeavesFreesTheSeatAndTakesTheirReadinessAlong) {
  guest.gets_ready();
  guest.sends(leave());
  EXPECT_TRUE(guest->closed);
  EXPECT_EQ(host->roster().seats(1).holder(), Holder::NOBODY);
  const Person next(lobby, "Cy", join_table(party.code()));
  host.gets_ready();
  EXPECT_EQ(next->joined().seat(), 1);
  EXPECT_EQ(next->roster().stage(), pb::Roster::GATHERING);
}

TEST_F(Gathering, TheTableClosesWhenTheHostLeaves) {
  host.sends(leave());
  for (const Person* person : {&guest, &party.spectator}) {
    EXPECT_EQ((*person)->refusal().code(), Code::TABLE_CLOSED);
    EXPECT_TRUE((*person)->closed);
  }
  EXPECT_EQ(lobby.arrive(join_table(party.code())).refusal().code(), Code::NO_SUCH_TABLE);
}

TEST_F(Gathering, TheHostMaySeatABotInAFreeSeat) {
  EXPECT_EQ(host.sends(seat_bot()), Code::TABLE_FULL);
  guest.sends(leave());
  EXPECT_EQ(host.sends(seat_bot("expert")), Code::UNKNOWN_LEVEL);
  EXPECT_EQ(host.sends(seat_bot("hard:1000001")), Code::UNKNOWN_LEVEL);
  for (const std::uint32_t seat : {0U, 2U, 257U}) {
    pb::ClientMessage elsewhere = seat_bot();
    elsewhere.mutable_seat_bot()->set_seat(seat);
    EXPECT_EQ(host.sends(elsewhere), Code::TABLE_FULL);
  }
  ASSERT_EQ(host.sends(seat_bot("hard:10")), kAccepted);
  EXPECT_EQ(host->roster().seats(1).holder(), Holder::BOT);
  EXPECT_EQ(host->roster().seats(1).name(), "hard:10");

  host.gets_ready();
  play_to_the_end(lobby, host);
  EXPECT_EQ(host.verdict(), match::Verdict::Kind::Verified);
}

TEST_F(Gathering, TheHostMayRemoveABotAgain) {
  guest.sends(leave());
  host.sends(seat_bot());
  ASSERT_EQ(host.sends(remove_person(host->roster().seats(1).person())), kAccepted);
  EXPECT_EQ(lobby.arrive(join_table(party.code()), "Cy").joined().seat(), 1);
}

TEST_F(Gathering, ARemovedKeyIsBarredFromThatTableEvenAfterACrash) {
  ASSERT_EQ(host.sends(remove_person(guest.id())), kAccepted);
  EXPECT_EQ(guest->refusal().code(), Code::REMOVED);
  EXPECT_TRUE(guest->closed);
  EXPECT_EQ(host->roster().seats(1).holder(), Holder::NOBODY);

  const std::string code = host->newest(pb::ServerMessage::kNewCodes).new_codes().code();
  lobby.crash();
  EXPECT_EQ(lobby.arrive(join_table(code), "Bob").refusal().code(), Code::REMOVED);
  EXPECT_EQ(lobby.arrive(watch_table(code), "Bob").refusal().code(), Code::REMOVED);
  EXPECT_EQ(lobby.arrive(join_table(code), "Cy").joined().seat(), 1);
  EXPECT_TRUE(Party(lobby).mankind.is_asked());
}

TEST_F(Gathering, TheHostCannotRemoveThemselvesOrNobody) {
  EXPECT_EQ(host.sends(remove_person(host.id())), Code::NO_SUCH_PERSON);
  EXPECT_EQ(host.sends(remove_person(7)), Code::NO_SUCH_PERSON);
}

class Seats : public testing::Test {
 protected:
  TestLobby lobby;
  Party party{lobby};
};

TEST_F(Seats, OnlySpectatorsCanBeRemovedDuringAMatch) {
  EXPECT_EQ(party.invader.sends(remove_person(party.mankind.id())), Code::MATCH_IN_PROGRESS);
  EXPECT_EQ(party.invader.sends(remove_person(party.spectator.id())), kAccepted);
  EXPECT_TRUE(party.spectator->closed);
  party.spectator.comes_back();
  EXPECT_EQ(party.spectator->refusal().code(), Code::NO_SUCH_TABLE);
}

TEST_F(Seats, RemovingAPlayersSecondWindowDoesNotCostThemTheirSeat) {
  const Person window(lobby, "Bob", watch_table(party.code()));
  ASSERT_EQ(party.invader.sends(remove_person(window.id())), kAccepted);
  party.mankind.comes_back();
  EXPECT_TRUE(party.mankind.is_asked());
}

TEST_F(Seats, BelongToAKeyAndNotToAName) {
  party.mankind.drops();
  Guest& namesake = lobby.connect();
  lobby.send(namesake, hello("Bob"));
  lobby.send(namesake,
             identify(key_of("Eve"), namesake.inbox.back().welcome(), lobby.key().fingerprint()));
  EXPECT_EQ(lobby.send(namesake, come_back(party.mankind->joined())), Code::TABLE_FULL);

  const Person bob(lobby, "Bob", join_table(party.code()));
  EXPECT_TRUE(bob.is_asked());
  EXPECT_EQ(bob.id(), party.mankind.id());
}

TEST_F(Seats, AKeyCannotComeBackToAnothersSeat) {
  const Person ada(lobby, "Ada", come_back(party.mankind->joined()));
  EXPECT_EQ(ada->joined().seat(), 0);
  EXPECT_FALSE(party.mankind->closed);
}

TEST_F(Seats, ANewerConnectionWithTheSameKeyReplacesTheOlder) {
  const Person older = party.mankind;
  party.mankind.comes_back();
  EXPECT_EQ(older->refusal().code(), Code::REPLACED);
  EXPECT_TRUE(older->closed);

  lobby.send(older.connection(), concede());  // already on its way
  older.drops();
  EXPECT_EQ(party.invader->roster().seats(1).holder(), Holder::PERSON);
  party.opens();
  EXPECT_TRUE(party.invader.is_asked());
}

TEST_F(Seats, AnOlderConnectionsLateRequestDoesNotReplaceTheNewer) {
  Guest& older = lobby.greet("Bob");
  party.mankind.comes_back();
  EXPECT_EQ(lobby.send(older, come_back(party.mankind->joined())), Code::REPLACED);
  EXPECT_FALSE(party.mankind->closed);
}

TEST_F(Seats, OneKeyMayPlayItselfFromTwoWindows) {
  Person first(lobby, "Cy", create_table("invader"));
  Person second(lobby, "Cy", join_table(first->joined().code()));
  first.gets_ready();
  second.gets_ready();
  lobby.crash();
  first.comes_back();
  second.comes_back();
  EXPECT_FALSE(first->closed);
  EXPECT_EQ(first->joined().seat(), 0);
  EXPECT_TRUE(second.is_asked());
}

TEST_F(Seats, ARematchSwapsSidesAndHasASeedOfItsOwn) {
  const pb::ClientMessage old_answer = answer(party.mankind->update().decision().id(), 0);
  party.mankind.sends(concede());
  const pb::Record first = match::open(party.invader.record()).value().record;
  party.invader.gets_ready();
  EXPECT_EQ(party.mankind->roster().stage(), pb::Roster::OVER);
  party.mankind.gets_ready();

  const Person& ada = party.invader;
  EXPECT_EQ(ada->joined().seat(), 1);
  EXPECT_EQ(party.mankind->joined().seat(), 0);
  EXPECT_TRUE(ada->roster().seats(1).host());
  EXPECT_EQ(party.spectator->joined().match_number(), 1);
  EXPECT_EQ(party.spectator.result(), "");
  EXPECT_EQ(ada.sends(old_answer), Code::STALE_DECISION);

  party.plays_to_the_end();
  const pb::Record second = match::open(ada.record()).value().record;
  EXPECT_NE(second.server_seed(), first.server_seed());
  EXPECT_EQ(second.players(1).name(), "Ada");
  EXPECT_EQ(ada.verdict(), match::Verdict::Kind::Verified);
}

TEST_F(Seats, AReadyFromBeforeTheMatchOffersNoRematch) {
  const pb::ClientMessage old_ready = ready(party.invader->inbox.at(2).roster());
  party.mankind.sends(concede());
  EXPECT_EQ(party.invader.sends(old_ready), Code::BAD_READY);
}

TEST_F(Seats, ABotAlwaysAgreesToARematch) {
  const Person solo(lobby, "Cy", create_table("mankind", "random"));
  solo.gets_ready();
  solo.sends(concede());
  solo.gets_ready();
  EXPECT_EQ(solo->joined().seat(), 0);
  EXPECT_TRUE(solo.is_asked());  // the bot has placed Mankind's hero
}

TEST_F(Seats, OneGivenUpAfterTheMatchIsNeverTakenAgain) {
  party.mankind.sends(concede());
  party.invader.sends(leave());
  EXPECT_EQ(party.mankind->roster().seats(0).holder(), Holder::GONE);
  EXPECT_EQ(lobby.arrive(join_table(party.code()), "Cy").refusal().code(), Code::TABLE_FULL);
  party.mankind.gets_ready();
  EXPECT_EQ(party.mankind->roster().stage(), pb::Roster::OVER);
}

}  // namespace
}  // namespace server
