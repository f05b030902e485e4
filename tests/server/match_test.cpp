// Answers, what each viewer is told, and the record at the end.

#include <gmock/gmock.h>

#include "common/games/invaders/wire/codec.hpp"
#include "tests/server/party.hpp"

namespace server {
namespace {

using invaders::Option;
using Verdict = match::Verdict::Kind;
using wire::InvadersCodec;

class Matches : public testing::Test {
 protected:
  // The refusal must be the only message that anybody gets.
  void expect_refused(const Person& from, const pb::ClientMessage& message, Code::Code code) {
    const std::size_t before = lobby.messages_sent();
    EXPECT_EQ(from.sends(message), code);
    EXPECT_EQ(lobby.messages_sent(), before + 1);
    EXPECT_FALSE(from->closed);
  }

  TestLobby lobby;
  Party party{lobby};
  const std::uint64_t decision = party.mankind->update().decision().id();
};

bool was_sent(const Person& person, const std::string& bytes) {
  return std::ranges::any_of(person->inbox, [&](const pb::ServerMessage& message) {
    return !message.has_record() && message.SerializeAsString().contains(bytes);
  });
}

TEST_F(Matches, AnOptionThatWasNotOfferedIsRefused) {
  expect_refused(party.mankind, answer(decision, 3), Code::NO_SUCH_OPTION);
  expect_refused(party.mankind, answer(decision, UINT32_MAX), Code::NO_SUCH_OPTION);
}

TEST_F(Matches, AnotherDecisionsIdIsRefused) {
  expect_refused(party.mankind, answer(decision - 1, 0), Code::STALE_DECISION);
  expect_refused(party.mankind, answer(decision + 1, 0), Code::STALE_DECISION);
}

TEST_F(Matches, ARepeatedAnswerDoesNotAnswerTheNextDecision) {
  party.opens();
  const std::uint64_t first = party.invader->update().decision().id();
  ASSERT_EQ(party.invader.chooses(Option::Kind::PlotDraw), kAccepted);
  EXPECT_EQ(party.invader->update().decision().id(), first + 1);
  expect_refused(party.invader, answer(first, 0), Code::STALE_DECISION);
}

TEST_F(Matches, AnAnswerFromBeforeComingBackIsStale) {
  party.mankind.comes_back();
  expect_refused(party.mankind, answer(decision, 0), Code::STALE_DECISION);
  expect_refused(party.mankind, answer(decision + 1, 0), Code::STALE_DECISION);
}

TEST_F(Matches, OnlyTheSeatThatWasAskedMayAnswer) {
  expect_refused(party.invader, answer(decision, 0), Code::NOT_YOUR_DECISION);
  expect_refused(party.spectator, answer(decision, 0), Code::NOT_A_PLAYER);
}

TEST_F(Matches, NoAnswerIsTakenAfterTheEnd) {
  party.plays_to_the_end();
  expect_refused(party.mankind, answer(decision, 0), Code::MATCH_OVER);
}

TEST_F(Matches, RefusedAnswersLeaveTheWholeMatchAsItWouldHaveBeen) {
  for (; !party.is_over(); party.plays()) {
    const std::uint64_t open = party.asked()->update().decision().id();
    party.asked().sends(answer(open, 999));
    party.asked().sends(answer(open - 1, 0));
    party.waiting().sends(answer(open, 0));
    party.spectator.sends(answer(open, 0));
  }
  TestLobby twin_lobby;
  Party twin(twin_lobby);
  twin.plays_to_the_end();
  EXPECT_EQ(party.mankind.log(), twin.mankind.log());
}

TEST_F(Matches, TheStepsOfAPlayAreToldToNobodyElse) {
  party.opens();
  const std::size_t before = lobby.messages_sent();
  const std::size_t told = party.mankind->inbox.size();
  ASSERT_EQ(party.invader.chooses(Option::Kind::PlotDraw), kAccepted);
  ASSERT_EQ(party.invader.chooses(Option::Kind::Back), kAccepted);
  EXPECT_EQ(lobby.messages_sent(), before + 2);

  party.invader.chooses(Option::Kind::EndTurn);
  EXPECT_EQ(party.mankind->inbox.size(), told + 1);
}

TEST_F(Matches, EachViewerIsSentOnlyItsOwnHandAndDraws) {
  party.opens();
  EXPECT_EQ(party.invader.view().hand.size(), 7);
  EXPECT_EQ(party.mankind.view().hand.size(), 5);
  EXPECT_TRUE(party.spectator.view().hand.empty());

  party.plays_to_the_end();
  for (const Person* person : {&party.invader, &party.mankind, &party.spectator}) {
    int draws = 0;
    for (const std::string& bytes : person->log()) {
      pb::Happening happening;
      ASSERT_TRUE(happening.ParseFromString(bytes));
      const invaders::SeenEvent event =
          InvadersCodec::decode_event(bundled_game(), happening.event()).value().value();
      if (event.kind != invaders::SeenEvent::Kind::Drew) continue;
      EXPECT_EQ(event.card.has_value(), event.side == person->view().viewer);
      ++draws;
    }
    EXPECT_GT(draws, 10);
  }
}

TEST_F(Matches, ManyRunAtOnceAndAreClearedAway) {
  std::vector<Party> parties{party};
  while (parties.size() < 10) parties.emplace_back(lobby);
  while (!std::ranges::all_of(parties, &Party::is_over)) {
    for (Party& each : parties) each.plays();
  }
  EXPECT_NE(parties[0].spectator.log(), parties[1].spectator.log());
  for (const Party& each : parties) {
    EXPECT_EQ(each.invader.result(), each.spectator.result());
    EXPECT_EQ(each.mankind.result(), each.spectator.result());
    each.invader.sends(leave());
    each.mankind.sends(leave());
  }
  EXPECT_EQ(lobby.table_count(), 0);
  EXPECT_TRUE(lobby.store.tables.empty());
}

TEST_F(Matches, ASpectatorWhoSendsRubbishIsClosedAlone) {
  EXPECT_EQ(lobby.send_bytes(party.spectator.connection(), "\xFF\xFF\xFF"), Code::MALFORMED_FRAME);
  EXPECT_TRUE(party.spectator->closed);
  EXPECT_EQ(party.invader->roster().spectators(), 0);
  party.opens();
  EXPECT_TRUE(party.invader.is_asked());
}

TEST_F(Matches, APlayerMayConcedeOutOfTurn) {
  ASSERT_EQ(party.invader.sends(concede()), kAccepted);
  for (const Person* person : {&party.invader, &party.mankind, &party.spectator}) {
    EXPECT_EQ(person->result(), "mankind: conceded");
    EXPECT_EQ((*person)->roster().stage(), pb::Roster::OVER);
    EXPECT_FALSE(person->is_asked());
  }
  EXPECT_EQ(party.invader.verdict(), Verdict::Verified);
}

TEST_F(Matches, EndlessPrivateStepsLoseTheMatch) {
  party.opens();
  const auto index_of = [&](Option option) {
    const std::vector<Option> all = party.invader.options();
    return static_cast<std::uint32_t>(std::ranges::find(all, option) - all.begin());
  };
  const std::uint64_t first = party.invader->update().decision().id();
  const std::uint32_t draw = index_of(Option::Kind::PlotDraw);
  party.invader.sends(answer(first, draw));
  const std::uint32_t back = index_of(Option::Kind::Back);
  for (std::size_t step = 1; step < match::kMaxAnswersPerSeat; ++step) {
    ASSERT_EQ(party.invader.sends(answer(first + step, step % 2 == 0 ? draw : back)), kAccepted);
  }
  EXPECT_EQ(party.mankind.result(), "mankind: too_many_answers");
  EXPECT_EQ(party.mankind.verdict(), Verdict::Verified);
}

TEST_F(Matches, TheRecordGoesOnlyToThePlayersAndOnlyAtTheEnd) {
  party.plays(20);
  party.comes_back();
  for (; !party.is_over(); party.plays()) {
    ASSERT_EQ(party.invader.count(pb::ServerMessage::kRecord), 0);
  }
  EXPECT_EQ(party.invader.count(pb::ServerMessage::kRecord), 1);
  EXPECT_EQ(party.mankind.record().record(), party.invader.record().record());
  EXPECT_EQ(party.spectator.count(pb::ServerMessage::kRecord), 0);

  party.comes_back();
  EXPECT_EQ(party.mankind.verdict(), Verdict::Verified);
  EXPECT_EQ(match::verify(party.mankind.record(), lobby.games).signer, lobby.key().fingerprint());
  EXPECT_EQ(party.spectator.count(pb::ServerMessage::kRecord), 0);
}

TEST_F(Matches, NoMessageButTheRecordHoldsASeed) {
  party.plays(20);
  const Party before = party;
  lobby.crash();
  party.comes_back();
  party.plays_to_the_end();

  const pb::Record record = match::open(party.invader.record()).value().record;
  EXPECT_EQ(record.commitment(), before.invader->inbox.at(2).roster().commitment());
  EXPECT_TRUE(was_sent(before.spectator, record.commitment()));
  for (const Party* each : {&before, &std::as_const(party)}) {
    for (const Person* person : {&each->invader, &each->mankind, &each->spectator}) {
      EXPECT_FALSE(was_sent(*person, record.server_seed()));
      EXPECT_FALSE(was_sent(*person, base::string_of(match::deal_seed(record))));
      EXPECT_FALSE(was_sent(*person, record.players(0).randomness()));
    }
  }
}

TEST_F(Matches, APlayersRandomnessChangesTheDeal) {
  TestLobby twin_lobby;
  const Party twin(twin_lobby, {}, wire::Stage::Gathering);
  pb::ClientMessage other = ready(twin.mankind->roster());
  ++other.mutable_ready()->mutable_randomness()->front();
  twin.mankind.sends(other);
  twin.invader.gets_ready();
  party.opens();
  twin.opens();
  EXPECT_NE(party.invader.view().hand, twin.invader.view().hand);
}

}  // namespace
}  // namespace server
