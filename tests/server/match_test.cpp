#include <gmock/gmock.h>

#include "common/wire/invaders_codec.hpp"
#include "server/match/ruleset_of.hpp"
#include "tests/server/test_lobby.hpp"

namespace server {
namespace {

// Invaders with a bug: it throws on an answer of "Africa".
struct Faulty : invaders::Invaders {
  void apply(State& state, game::Seat seat, Option option, game::Random& random,
             game::EventSink<Event> events) const {
    if (option == Option::pick(invaders::Zone::Africa)) throw std::logic_error("a bug");
    Invaders::apply(state, seat, option, random, events);
  }
};

}  // namespace
}  // namespace server

template <>
struct wire::Codec<server::Faulty> : wire::InvadersCodec {
  static base::Result<server::Faulty> load(std::string_view /*content*/) { return {}; }
};

namespace server {
namespace {

using Code = pb::Refusal;
using Guest = TestLobby::Guest;
using invaders::Option;
using wire::InvadersCodec;

// Two players and a spectator, at the first decision: Mankind's, with three zones to choose from.
struct Party {
  explicit Party(TestLobby& in)
      : lobby(in),
        invader(in.arrive(create_table("invader"))),
        spectator(in.arrive(watch_table(invader.joined().code()))),
        mankind(in.arrive(join_table(invader.joined().code()))) {}

  bool is_over() const { return spectator.update().has_outcome(); }
  Guest& asked() const { return invader.update().has_decision() ? invader : mankind; }
  invaders::View view_of(const Guest& guest) const {
    return InvadersCodec::decode_view(game, guest.update().view()).value().view;
  }
  std::vector<invaders::Offer> offers() const {
    return InvadersCodec::decode_briefing(game, view_of(asked()),
                                          asked().update().decision().briefing())
        .value()
        .offers;
  }

  Code::Code choose(Option option) {
    const std::vector<invaders::Offer> all = offers();
    const auto index = std::ranges::find(all, option, &invaders::Offer::option) - all.begin();
    return lobby.send(asked(),
                      answer(asked().update().decision().id(), static_cast<std::uint32_t>(index)));
  }
  void play_a_step() {
    ASSERT_EQ(choose(game.choose(game::Level::Random, view_of(asked()), whim)), Code::UNSPECIFIED);
  }
  void play_to_the_end() {
    while (!is_over() && !testing::Test::HasFailure()) play_a_step();
  }

  TestLobby& lobby;
  Guest& invader;
  Guest& spectator;
  Guest& mankind;
  invaders::Invaders game;
  game::FastRandom whim{1};
};

std::vector<std::string> events_of(const Guest& guest) {
  std::vector<std::string> events;
  for (const pb::Update& update : guest.updates()) {
    events.insert(events.end(), update.events().begin(), update.events().end());
  }
  return events;
}

class Answers : public testing::Test {
 protected:
  // The refusal must be the only message that anybody gets.
  void expect_refused(Guest& from, const pb::ClientMessage& message, Code::Code code) {
    const std::size_t before = lobby.messages_sent();
    EXPECT_EQ(lobby.send(from, message), code);
    EXPECT_EQ(lobby.messages_sent(), before + 1);
    EXPECT_FALSE(from.closed);
  }

  TestLobby lobby;
  Party party{lobby};
  const std::uint64_t decision = party.mankind.update().decision().id();
};

TEST_F(Answers, AnOptionThatWasNotOfferedIsRefused) {
  expect_refused(party.mankind, answer(decision, 3), Code::NO_SUCH_OPTION);
  expect_refused(party.mankind, answer(decision, UINT32_MAX), Code::NO_SUCH_OPTION);
}

TEST_F(Answers, AnotherDecisionsIdIsRefused) {
  expect_refused(party.mankind, answer(decision - 1, 0), Code::STALE_DECISION);
  expect_refused(party.mankind, answer(decision + 1, 0), Code::STALE_DECISION);
}

TEST_F(Answers, ARepeatedAnswerDoesNotAnswerTheNextDecision) {
  party.play_a_step();
  const pb::ClientMessage draw = answer(party.invader.update().decision().id(), 0);
  EXPECT_EQ(lobby.send(party.invader, draw), Code::UNSPECIFIED);
  ASSERT_TRUE(party.invader.update().has_decision());
  expect_refused(party.invader, draw, Code::STALE_DECISION);
}

TEST_F(Answers, OnlyTheSeatThatWasAskedMayAnswer) {
  expect_refused(party.invader, answer(decision, 0), Code::NOT_YOUR_DECISION);
  expect_refused(party.spectator, answer(decision, 0), Code::NOT_A_PLAYER);
  expect_refused(lobby.arrive(hello()), answer(decision, 0), Code::NOT_AT_A_TABLE);
  expect_refused(lobby.arrive(create_table()), answer(decision, 0), Code::NOT_STARTED);
}

TEST_F(Answers, NoneIsTakenAfterTheEnd) {
  party.play_to_the_end();
  expect_refused(party.mankind, answer(decision, 0), Code::MATCH_OVER);
}

TEST_F(Answers, RefusedOnesLeaveTheWholeMatchAsItWouldHaveBeen) {
  while (!party.is_over() && !HasFailure()) {
    const std::uint64_t open = party.asked().update().decision().id();
    lobby.send(party.asked(), answer(open, 999));
    lobby.send(party.asked(), answer(open - 1, 0));
    lobby.send(&party.asked() == &party.invader ? party.mankind : party.invader, answer(open, 0));
    lobby.send(party.spectator, answer(open, 0));
    party.play_a_step();
  }
  TestLobby twin_lobby;
  Party twin(twin_lobby);
  twin.play_to_the_end();
  EXPECT_EQ(events_of(party.mankind), events_of(twin.mankind));
}

TEST(Matches, TheStepsOfAPlayAreToldToNobodyElse) {
  TestLobby lobby;
  Party party(lobby);
  party.play_a_step();
  const std::size_t before = lobby.messages_sent();
  const std::uint64_t sequence = party.mankind.update().sequence();
  ASSERT_EQ(party.choose(Option::Kind::PlotDraw), Code::UNSPECIFIED);
  ASSERT_EQ(party.choose(Option::Kind::Back), Code::UNSPECIFIED);
  EXPECT_EQ(lobby.messages_sent(), before + 2);

  party.choose(Option::Kind::EndTurn);
  EXPECT_EQ(party.mankind.update().sequence(), sequence + 1);
}

TEST(Matches, EachViewerIsSentOnlyItsOwnHandAndDraws) {
  TestLobby lobby;
  Party party(lobby);
  party.play_a_step();
  EXPECT_EQ(party.view_of(party.invader).hand.size(), 7);
  EXPECT_EQ(party.view_of(party.mankind).hand.size(), 5);
  EXPECT_TRUE(party.view_of(party.spectator).hand.empty());

  party.play_to_the_end();
  for (const Guest* guest : {&party.invader, &party.mankind, &party.spectator}) {
    for (const std::string& bytes : events_of(*guest)) {
      const invaders::SeenEvent event =
          InvadersCodec::decode_event(party.game, bytes).value().value();
      if (event.kind != invaders::SeenEvent::Kind::Drew) continue;
      EXPECT_EQ(event.card.has_value(), event.side == party.view_of(*guest).viewer);
    }
  }
}

TEST(Matches, ALateSpectatorGetsTheWholeLog) {
  TestLobby lobby;
  Party party(lobby);
  for (int step = 0; step < 20; ++step) party.play_a_step();
  const Guest& late = lobby.arrive(watch_table(party.invader.joined().code()));
  EXPECT_EQ(late.update().view(), party.spectator.update().view());
  party.play_to_the_end();
  EXPECT_EQ(events_of(late), events_of(party.spectator));
}

TEST(Matches, ManyRunAtOnceAndAreClearedAway) {
  TestLobby lobby;
  std::vector<Party> parties;
  parties.reserve(20);
  for (int table = 0; table < 20; ++table) parties.emplace_back(lobby);
  while (!std::ranges::all_of(parties, &Party::is_over) && !HasFailure()) {
    for (Party& party : parties) {
      if (!party.is_over()) party.play_a_step();
    }
  }
  EXPECT_NE(events_of(parties[0].spectator), events_of(parties[1].spectator));
  for (const Party& party : parties) {
    const std::string outcome = party.spectator.update().outcome().SerializeAsString();
    EXPECT_EQ(party.invader.update().outcome().SerializeAsString(), outcome);
    EXPECT_EQ(party.mankind.update().outcome().SerializeAsString(), outcome);
    for (Guest* guest : {&party.invader, &party.mankind, &party.spectator}) {
      lobby.disconnect(*guest);
    }
  }
  EXPECT_EQ(lobby.table_count(), 0);
}

TEST(Matches, APlayerWhoLeavesForfeits) {
  TestLobby lobby;
  const Party party(lobby);
  lobby.disconnect(party.invader);
  for (const Guest* guest : {&party.mankind, &party.spectator}) {
    EXPECT_EQ(guest->update().outcome().winner(), "mankind");
    EXPECT_EQ(guest->update().outcome().reason(), "forfeit");
    EXPECT_FALSE(guest->update().has_decision());
    EXPECT_EQ(guest->roster().seats(0).holder(), pb::Roster::Seat::GONE);
  }
  const Guest& usurper = lobby.arrive(join_table(party.mankind.joined().code()));
  EXPECT_EQ(usurper.inbox.back().refusal().code(), Code::TABLE_FULL);
}

TEST(Matches, ASpectatorWhoSendsRubbishIsClosedAlone) {
  TestLobby lobby;
  Party party(lobby);
  EXPECT_EQ(lobby.send_bytes(party.spectator, "\xFF\xFF\xFF"), Code::MALFORMED_FRAME);
  EXPECT_TRUE(party.spectator.closed);
  party.play_a_step();
  EXPECT_TRUE(party.invader.update().has_decision());
}

TEST(Matches, AFaultVoidsThatMatchAndNoOther) {
  TestLobby lobby({}, {{.standard = RulesetOf<Faulty>::load("").value()}});
  Party unlucky(lobby);
  Party other(lobby);
  unlucky.choose(Option::pick(invaders::Zone::Africa));
  EXPECT_EQ(unlucky.invader.update().outcome().reason(), "server_fault");
  EXPECT_FALSE(unlucky.invader.update().outcome().has_winner());

  other.choose(Option::pick(invaders::Zone::Eurasia));
  EXPECT_TRUE(other.invader.update().has_decision());
}

}  // namespace
}  // namespace server
