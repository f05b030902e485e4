// The server is the same for any game, so these see that its seams fit a second one, with teams.

#include <gmock/gmock.h>

#include "common/games/mars/wire/codec.hpp"
#include "tests/server/party.hpp"
#include "tests/support/patterns.hpp"

namespace server {
namespace {

using namespace std::chrono_literals;
using mars::Option;
using mars::Prompt;
using mars::Side;
using wire::MarsCodec;
using Verdict = match::Verdict::Kind;

const mars::Mars& rules() {
  static const mars::Mars game;
  return game;
}

pb::ClientMessage host_mars(const mars::Setup& setup, wire::TableSettings settings = {},
                            const std::string& side = "martians", const std::string& bot = "") {
  settings.setup = MarsCodec::encode(setup);
  pb::ClientMessage request = create_table_with(settings, side, bot);
  request.mutable_create_table()->set_game("mars");
  return request;
}

mars::View view_of(const Person& person) {
  return MarsCodec::decode_view(rules(), person->update().view()).value();
}

// As `normal` would, from what the person was sent.
void take_a_step(const Person& person) {
  const mars::View view = view_of(person);
  const pb::Decision decision = person->update().decision();
  const auto offers = MarsCodec::decode_briefing(rules(), view, decision.briefing()).value().offers;
  game::FastRandom whim(1);
  const auto chosen = std::ranges::find(offers, rules().choose(game::Level::Normal, view, whim),
                                        &mars::Offer::option);
  if (person.sends(answer(decision.id(), static_cast<std::uint32_t>(chosen - offers.begin()))) !=
      kAccepted) {
    throw std::runtime_error("an answer was refused");
  }
}

// Having waited for any standing order. Null at the end.
const Person* who_is_asked(TestLobby& lobby, std::span<const Person> people) {
  for (int waits = 0; people.front().result().empty(); ++waits, lobby.wait(1s)) {
    const auto asked = std::ranges::find_if(people, &Person::is_asked);
    if (asked != people.end()) return &*asked;
    if (waits == 60) throw std::runtime_error("nobody is asked anything");
  }
  return nullptr;
}

// Ada and Bob are the Martians, Cat and Dan are the Humans, and Sam watches.
class MarsTeams : public testing::Test {
 protected:
  void begin(const wire::TableSettings& settings = {}) {
    people.emplace_back(lobby, "Ada", host_mars({mars::ScenarioId{1}, {{true, true}}}, settings));
    const pb::Joined table = people.front()->joined();
    for (const char* name : {"Bob", "Cat", "Dan"})
      people.emplace_back(lobby, name, join_table(table.code()));
    people.emplace_back(lobby, "Sam", watch_table(table.watch_code()));
    for (const Person& player : players()) player.gets_ready();
  }

  std::span<const Person> players() const { return std::span(people).first(4); }
  const Person& spectator() const { return people.back(); }
  const Person* asked() { return who_is_asked(lobby, players()); }

  void play_until(const std::function<bool()>& holds) {
    for (const Person* next = asked(); next != nullptr && !holds(); next = asked())
      take_a_step(*next);
  }
  // Until that seat has picked a figure, and has yet to say what it does.
  void play_until_drafting(std::size_t seat) {
    play_until(
        [&] { return step_of(view_of(people[seat]).draft, Option::Kind::Select).has_value(); });
    ASSERT_EQ(spectator().result(), "");
  }
  void play_to_the_end() {
    play_until([] { return false; });
  }

  void expect_everyone_told(const std::string& result) const {
    for (const Person& person : people) EXPECT_EQ(person.result(), result);
    EXPECT_EQ(people.front().verdict(), Verdict::Verified);
  }

  TestLobby lobby;
  std::vector<Person> people;
};

TEST_F(MarsTeams, FourPeoplePlayToTheEndAndTheRecordVerifies) {
  begin();
  play_to_the_end();
  EXPECT_THAT(spectator().result(), support::ContainsRegex("s: (victory_points|wiped_out)"));
  expect_everyone_told(spectator().result());
  for (const Person& player : players()) EXPECT_GT(player->update().answers(), 5);
  EXPECT_EQ(people[1].record().SerializeAsString(), people[2].record().SerializeAsString());
}

// The cards that the person has been shown the side drawing.
int draws_shown(const Person& person, Side side) {
  int shown = 0;
  for (const pb::Update& update : person->updates()) {
    for (const pb::Happening& each : update.log()) {
      const mars::SeenEvent event = MarsCodec::decode_event(rules(), each.event()).value().value();
      if (event.kind == mars::SeenEvent::Kind::Drew && event.side == side && event.card) ++shown;
    }
  }
  return shown;
}

TEST_F(MarsTeams, M1_5_PartnersShareAHandThatNobodyElseSees) {
  begin();
  play_until([&] {
    EXPECT_EQ(view_of(people[0]).hand, view_of(people[1]).hand);
    EXPECT_EQ(view_of(people[2]).hand, view_of(people[3]).hand);
    EXPECT_TRUE(view_of(spectator()).hand.empty());
    return view_of(spectator()).board.field.round == 3;
  });
  EXPECT_NE(view_of(people[1]).hand, view_of(people[2]).hand);
  for (std::size_t index = 0; index < people.size(); ++index) {
    EXPECT_EQ(draws_shown(people[index], Side::Martians) > 0, index < 2) << index;
    EXPECT_EQ(draws_shown(people[index], Side::Humans) > 0, index == 2 || index == 3) << index;
  }
}

TEST_F(MarsTeams, AHalfMadeMoveIsNeitherShownToOthersNorTheirsToFinish) {
  begin();
  play_until_drafting(1);
  for (const std::size_t other : {0U, 2U, 3U, 4U})
    EXPECT_TRUE(view_of(people[other]).draft.empty());
  EXPECT_EQ(people[0].sends(answer(people[1]->update().decision().id(), 0)),
            Code::NOT_YOUR_DECISION);
}

TEST_F(MarsTeams, ItSurvivesARestartAndACrashInTheMiddleOfAMove) {
  begin();
  for (const auto stop : {&TestLobby::restart, &TestLobby::crash}) {
    play_until_drafting(stop == &TestLobby::restart ? 0 : 3);
    std::vector<mars::View> before;
    before.reserve(people.size());
    for (const Person& person : people) before.push_back(view_of(person));
    (lobby.*stop)({});
    for (Person& person : people) person.comes_back();
    EXPECT_TRUE(std::ranges::equal(people, before, {}, view_of));
  }
  play_to_the_end();
  expect_everyone_told(spectator().result());
}

TEST_F(MarsTeams, EachPartnerHasAClockAndOneFlagLosesForBoth) {
  begin({.clock = wire::ClockRule::timed(10min, 0s)});
  play_until_drafting(3);
  const pb::Update shown = spectator()->update();
  ASSERT_EQ(shown.clocks_size(), 4);
  for (int seat = 0; seat < 4; ++seat) EXPECT_EQ(shown.clocks(seat).running(), seat == 3);
  lobby.wait(10min);
  expect_everyone_told("martians: out_of_time");
}

TEST_F(MarsTeams, OnePartnerConcedesForBoth) {
  begin();
  ASSERT_EQ(people[1].sends(concede()), kAccepted);
  expect_everyone_told("humans: conceded");
}

TEST_F(MarsTeams, OnlyTheEnemyMayClaimFromSomeoneWhoIsAway) {
  begin();
  people[1].drops();
  lobby.wait(Limits().away_in_a_match);
  EXPECT_EQ(people[0].sends(claim()), Code::TOO_EARLY_TO_CLAIM);
  EXPECT_EQ(people[3].sends(claim()), kAccepted);
  EXPECT_EQ(spectator().result(), "humans: forfeit");
}

TEST_F(MarsTeams, ATakeBackNeedsTheConsentOfAllThreeOthers) {
  begin();
  play_until([&] {
    return people[1].is_asked() && view_of(people[1]).board.flow.asking->prompt == Prompt::Deploy;
  });
  const mars::View before = view_of(people[1]);
  take_a_step(people[1]);

  ASSERT_EQ(people[1].sends(ask_take_back()), kAccepted);
  for (const std::size_t other : {2U, 3U, 0U}) {
    EXPECT_FALSE(view_of(people[1]) == before);
    ASSERT_EQ(people[other].sends(allow_take_back(people[other]->update().take_back().id())),
              kAccepted);
  }
  EXPECT_TRUE(view_of(people[1]) == before);
  people[2].sends(concede());
  expect_everyone_told("martians: conceded");
}

TEST_F(MarsTeams, ARematchSwapsTheSidesAndKeepsThePartners) {
  begin();
  people[0].sends(concede());
  for (const Person& player : players()) player.gets_ready();
  for (std::size_t index = 0; index < 4; ++index) {
    EXPECT_EQ(view_of(people[index]).side(), index < 2 ? Side::Humans : Side::Martians);
  }
}

TEST_F(MarsTeams, ASeriesGoesOnWithNoSwapToName) {
  begin({.best_of = wire::BestOf::Three});
  people[2].sends(concede());
  for (const Person& player : players()) player.gets_ready();
  people[3].sends(concede());
  EXPECT_EQ(spectator()->roster().series().outcome().winner(), "martians");
}

TEST(MarsTable, APersonPlaysBotsToTheEndWithOrWithoutABotForAPartner) {
  for (const bool has_a_partner : {false, true}) {
    TestLobby lobby;
    const Person ada(
        lobby, "Ada",
        host_mars({mars::ScenarioId{2}, {{false, has_a_partner}}}, {}, "humans", "normal"));
    ada.gets_ready();
    EXPECT_EQ(ada->roster().seats_size(), has_a_partner ? 3 : 2);
    while (who_is_asked(lobby, {&ada, 1}) != nullptr) take_a_step(ada);
    EXPECT_THAT(ada.result(), support::ContainsRegex("s: (victory_points|wiped_out)"));
    EXPECT_EQ(ada.verdict(), Verdict::Verified);
  }
}

TEST(MarsTable, WhatDoesNotFitTheGameIsRefused) {
  TestLobby lobby;
  const auto refusal = [&](const pb::ClientMessage& request) {
    return lobby.arrive(request).refusal();
  };
  EXPECT_EQ(refusal(host_mars({mars::ScenarioId{11}})).code(), Code::BAD_SETTINGS);
  EXPECT_EQ(refusal(host_mars({.teams = {{true, true}}}, {}, "mankind")).argument(),
            "martians, humans");

  pb::ClientMessage request = host_mars({});
  request.mutable_create_table()->set_content(bundled_game().cards().source);
  EXPECT_EQ(refusal(request).code(), Code::BAD_CONTENT);
}

TEST(ChangingAMarsTable, TakesAnotherScenarioButNoOtherSeatsAndMovesAsFewAsItCan) {
  TestLobby lobby;
  mars::Setup setup{.teams = {{true, true}}};
  const Person host(lobby, "Ada", host_mars(setup));
  const Person partner(lobby, "Bob", join_table(host->joined().code()));
  const Person rival(lobby, "Cy", join_table(host->joined().code()));
  EXPECT_EQ(host.sends(change_setup(MarsCodec::encode(mars::Setup{}))), Code::BAD_SETTINGS);

  setup.scenario = mars::ScenarioId{4};
  EXPECT_EQ(host.sends(change_setup(MarsCodec::encode(setup))), kAccepted);
  EXPECT_EQ(host.sends(change_side("humans")), kAccepted);
  EXPECT_EQ(rival->joined().settings().setup(), MarsCodec::encode(setup));
  EXPECT_EQ(partner->joined().seat(), 1);
  EXPECT_EQ(rival->joined().seat(), 2);
  EXPECT_EQ(host->joined().seat(), 3);
}

}  // namespace
}  // namespace server
