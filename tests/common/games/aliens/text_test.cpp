#include <map>
#include <set>

#include <gmock/gmock.h>

#include "common/game/self_play.hpp"
#include "common/games/aliens/aliens.hpp"
#include "common/games/aliens/rules/following.hpp"
#include "common/games/aliens/text/card_text.hpp"
#include "common/games/aliens/text/log_text.hpp"
#include "common/games/aliens/text/mission_text.hpp"
#include "common/games/aliens/text/names.hpp"
#include "common/games/aliens/text/prompt_text.hpp"
#include "common/games/aliens/text/state_text.hpp"
#include "tests/common/games/aliens/bundled.hpp"
#include "tests/support/patterns.hpp"

namespace aliens {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

template <class Id>
Id named(const auto& all, std::string_view name) {
  const auto found = std::ranges::find_if(all, [&](const auto& it) { return it.name == name; });
  if (found == all.end()) throw std::logic_error("nothing has that name");
  return static_cast<Id>(found - all.begin());
}

CharacterId hicks() { return named<CharacterId>(content().characters, "Hicks"); }
CardId smartgun() { return named<CardId>(content().cards, "Smartgun"); }
constexpr Square kC7 = square_at(2, 6);

MATCHER(is_a_sentence, "") {
  static const auto sentence = support::MatchesRegex("[A-Z0-9][^{}]*[.?]");
  return sentence.Matches(arg) && !arg.contains("  ");
}

// Every enumerator up to this one.
template <class Enum>
std::vector<Enum> up_to(Enum last) {
  std::vector<Enum> all(std::to_underlying(last) + 1U);
  for (int number = 0; Enum & each : all) each = static_cast<Enum>(number++);
  return all;
}

// Mission 1 as it is laid out, with Hicks on the map.
Board opening(int players = 2) {
  Board board{.field = {.setup = {.players = small(players)}}};
  follow(content(), board.field, {.kind = Happened::MissionBegan});
  follow(content(), board.field, {.kind = Happened::Placed, .character = hicks(), .square = kC7});
  board.field.phase = Phase::Marines;
  return board;
}

std::string line_for(const Event& event, const Field& field = opening().field) {
  return narrate(content(), field, event).value_or(LogLine{}).text;
}

TEST(AliensLog, HasALineForEveryEventButThoseThatTheTableShows) {
  using enum Event::Kind;
  const std::set silent{DialSet,  Stepped,  EnemyStepped, EnemyLeft, ThreatShown, Issued,
                        Returned, Shuffled, Exhausted,    PutBack,   Spent,       Resolved};
  std::set<std::string> lines;
  for (const Happened kind : up_to(Regained)) {
    const Event event{.kind = kind, .card = smartgun(), .phase = Phase::Captures};
    const std::optional<LogLine> line = narrate(content(), opening().field, event);
    ASSERT_EQ(!line, silent.contains(kind)) << "kind " << +std::to_underlying(kind);
    if (!line) continue;
    lines.insert(line->text);
    if (line->tone != LogLine::Tone::Heading) {
      EXPECT_THAT(line->text, is_a_sentence());
    }
  }
  EXPECT_GT(lines.size(), 45);
}

TEST(AliensLog, NamesNoPlayerWhenThereIsOnlyOne) {
  for (const Happened kind : up_to(Happened::Regained)) {
    EXPECT_THAT(line_for({.kind = kind}, opening(1).field), Not(HasSubstr("Player")));
  }
  EXPECT_EQ(line_for({.kind = Happened::Drew, .seat = Seat{1}, .card = smartgun()}),
            "Player 2 draws Smartgun.");
}

TEST(AliensLog, CountsTheAliensOfASwarmAndNotItsTokens) {
  Field field = opening().field;
  const Event spotted{.kind = Happened::Spotted, .square = kC7, .amount = 3};
  follow(content(), field, spotted);
  EXPECT_EQ(line_for(spotted, field), "The blip at C7 is a swarm of 3.");
  const Event struck{.kind = Happened::Struck, .character = hicks(), .square = kC7};
  EXPECT_EQ(line_for(struck, field), "The swarm of 3 at C7 attacks Hicks.");
  EXPECT_TRUE(narrate(content(), field, struck).value().is_the_aliens);
  EXPECT_THAT(enemy_text(field[EnemyId{}]),
              HasSubstr("adds 2 to the Defense roll. It takes 3 hits"));
}

TEST(AliensLog, ShowsTheSumOfARoll) {
  EXPECT_EQ(roll_text({.needs = 6, .die = 4}), "4, needing 6 or less");
  EXPECT_EQ(roll_text({.needs = 6, .die = 5, .modifier = 2}), "5 + 2 = 7, needing 6 or less");
  EXPECT_EQ(roll_text({.needs = 6, .die = 9, .modifier = -4}), "9 - 4 = 5, needing 6 or less");
}

TEST(AliensLog, SkipsAnEventAboutAPropBoardOrTimedEventThatThereIsNot) {
  for (const Happened kind : {Happened::PropUsed, Happened::BlipsRolled, Happened::TimeCame}) {
    EXPECT_EQ(line_for({.kind = kind, .amount = 200, .index = 200}), "");
  }
}

TEST(AliensLog, WarnsOfWhatATakeBackHasShown) {
  const std::array<Event, 3> undone{
      {{.kind = Happened::Stepped}, {.kind = Happened::Spotted}, {.kind = Happened::Rolled}}};
  EXPECT_EQ(take_back_warning(undone), "Seen since then: dice and what a blip hid.");
  EXPECT_EQ(take_back_warning(std::span(undone).first(1)), "Nothing hidden has been seen since.");
}

TEST(AliensPrompts, EachHasItsOwnQuestionAndWordsForThoseWhoWait) {
  Board board = opening();
  const Position position(content(), board);
  EXPECT_EQ(question_text(position) + waiting_text(position), "");
  std::set<std::string> questions;
  for (const Prompt prompt : up_to(Prompt::Arrival)) {
    board.flow.asking = {prompt, {.seat = Seat{1}, .character = hicks(), .count = 2}};
    EXPECT_THAT(question_text(position), is_a_sentence());
    EXPECT_TRUE(questions.insert(question_text(position)).second) << question_text(position);
    EXPECT_THAT(waiting_text(position), testing::StartsWith("Player 2 "));
    EXPECT_THAT(waiting_text(position, "Ada"), testing::StartsWith("Ada "));
  }
}

TEST(AliensOptions, EachKindHasWordsAndAShortLabelEvenIfItIsNotOnOffer) {
  const Board board = opening();
  const Position position(content(), board);
  for (const Do kind : up_to(Do::Embark)) {
    const Option option(kind, 1, 1);
    EXPECT_THAT(option_text(position, option), support::MatchesRegex("[A-Z0-9][^{}]+"));
    EXPECT_THAT(option_label(position, option), support::MatchesRegex(".{2,24}"));
  }
  for (const Do kind : {Do::Interact, Do::SealDoor, Do::SealVent}) {
    EXPECT_THAT(option_text(position, Option(kind, 63)), testing::AnyOf("Interact", "Barricade"));
  }
}

// Two copies of a card that one character holds are as good as each other.
bool differ_only_in_slot(Option one, Option other) {
  if (one.kind() != other.kind()) return false;
  if (one.kind() == Do::Attack) return one.enemy() == other.enemy();
  return (one.kind() == Do::Use || one.kind() == Do::Unequip) &&
         one.character() == other.character();
}

TEST(AliensOptions, NoTwoOnOfferReadAlike) {
  const Aliens game;
  std::set<Do> kinds;
  const auto check = [&](const State& state) {
    const Position position(content(), state.board);
    std::map<std::string, Option> read;
    for (const Option option : decision(position).options) {
      kinds.insert(option.kind());
      const auto [first, is_new] = read.emplace(option_text(position, option), option);
      EXPECT_TRUE(is_new || differ_only_in_slot(first->second, option)) << first->first;
    }
  };
  for (const MissionId mission : content().mission_ids()) {
    const std::array<game::Level, 2> bots{game::Level::Normal, game::Level::Easy};
    game::self_play(game, {.players = 2, .mission = mission}, bots,
                    game::FastRandom(std::to_underlying(mission)), check);
  }
  EXPECT_GE(kinds.size(), 22);
}

TEST(AliensOptions, SayWhatTheyCostAndRisk) {
  EXPECT_EQ(stakes_text({.option = Do::Attack, .exhausts = 2, .needs = 7}),
            "70% to hit, exhausts 2");
  EXPECT_EQ(stakes_text({.option = Do::SealDoor, .needs = 12}), "100% to succeed");
  EXPECT_EQ(stakes_text({.option = Do::Move, .sentry_shots = 2}), "sentry guns fire 2 times");
  EXPECT_EQ(stakes_text({.option = Do::Aim}), "");
}

TEST(AliensCards, EachVerbReadsDifferentlyAndGivesItsAmount) {
  const Verbs uncounted{Verb::Shoot, Verb::StandUp, Verb::KnockDown, Verb::Reroll, Verb::Stun};
  std::set<std::string> texts;
  for (const Verb verb : up_to(Verb::Breach)) {
    const std::string text = effect_text({.verb = verb, .amount = 7});
    EXPECT_THAT(text, is_a_sentence());
    EXPECT_TRUE(texts.insert(text).second) << text;
    EXPECT_EQ(text.contains('7'), !uncounted.contains(verb)) << text;
  }
  EXPECT_EQ(effect_text({.verb = Verb::Act, .on_reveal = CardKind::Event}),
            "Reveal a card. If it is an event: Take 1 extra action.");
}

TEST(AliensCards, EveryBundledOneSaysSomething) {
  for (const Card& card : content().cards) {
    EXPECT_THAT(card_lines(card), testing::AllOf(Not(IsEmpty()), testing::Each(is_a_sentence())));
  }
  for (const Character& character : content().characters) {
    EXPECT_THAT(side_lines(content(), character.hero),
                testing::AllOf(Not(IsEmpty()), testing::Each(is_a_sentence())));
  }
  for (const TrackerCard& card : content().tracker_cards) {
    EXPECT_THAT(tracker_text(card), is_a_sentence());
  }
  EXPECT_THAT(card_lines(content()[smartgun()]), Contains("An attack exhausts 3 cards."));
}

TEST(AliensCards, ATrackerCardsTextFollowsItsKindAndOrigin) {
  const Effect more{.verb = Verb::Facehugger};
  EXPECT_EQ(
      tracker_text(
          {.kind = TrackerKind::HiddenThreat, .blips = 2, .origin = Origin::Third, .text = more}),
      "2 blips arrive at spawn point 3. If nobody sees the arrival: 1 facehugger arrives at "
      "spawn point 3.");
  EXPECT_EQ(tracker_text({.kind = TrackerKind::Tunnel, .text = more}),
            "A tunnel opens near the squad. 1 facehugger comes out of the newest tunnel.");
}

TEST(AliensMissions, ATableSumsUpTheTunnelsOfLaterRounds) {
  Mission mission = content()[MissionId{1}];
  mission.timed.clear();
  mission.crate.reset();
  for (const auto& [round, blips] : {std::pair(1, 9), {2, 5}, {3, 4}, {3, 2}, {6, 1}})
    mission.timed.push_back({round, {.verb = Verb::Tunnel, .amount = small(blips)}});
  EXPECT_THAT(
      special_rules(content(), mission, aliens::Setup{}, 2),
      testing::ElementsAre(
          HasSubstr("Time runs out"),
          "End of round 2: A tunnel opens near the squad, and 5 blips come out.",
          "Blips come out of new tunnels near the squad: 6 after round 3, 1 after round 6."));
}

TEST(AliensMissions, EachStatesItsGoalsAndEveryTimedEvent) {
  for (const MissionId id : content().mission_ids()) {
    const Mission& mission = content()[id];
    EXPECT_THAT(goal_lines(content(), mission),
                testing::AllOf(Not(IsEmpty()), testing::Each(is_a_sentence())));
    EXPECT_THAT(special_rules(content(), mission),
                Contains(HasSubstr("End of round")).Times(mission.timed.size()));
  }
  const Board board = opening();
  for (const Goal::Kind kind : up_to(Goal::Kind::Evacuate)) {
    EXPECT_THAT(goal_text(Position(content(), board), {.kind = kind, .done = 10, .needed = 20}),
                support::MatchesRegex(".{8,40}"));
  }
}

TEST(AliensMissions, ACampaignListsItsLosses) {
  Board board = opening();
  const Position position(content(), board);
  EXPECT_THAT(campaign_lines(position), IsEmpty());
  board.field.setup.mission.reset();
  board.field.members[hicks()].status = Status::Captured;
  board.field.endurance.removed[smartgun()] = 2;
  board.field.campaign = {.missions_won = 3, .score = 31};
  EXPECT_THAT(campaign_lines(position),
              ElementsAre("Missions won: 3 of 3", "Captured: Hicks", "Cards lost: 2", "Score: 31"));
}

TEST(AliensSquares, DescribeTheirDoorsAsTheyStand) {
  Board board = opening();
  const Position position(content(), board);
  const Door door = position.map()[DoorId{}];
  const std::string beyond = " door to " + square_name(door.second);
  EXPECT_THAT(features_of(position, door.first), Contains("a closed" + beyond));
  board.field.members[hicks()].square = door.second;
  EXPECT_THAT(features_of(position, door.first), Contains("an open" + beyond));
  board.field.barricaded.add(DoorId{});
  EXPECT_THAT(features_of(position, door.first), Contains("a barricaded" + beyond));
}

TEST(AliensText, AFailedMissionNamesItsCause) {
  Board board;
  follow(content(), board.field, {.kind = Happened::MissionBegan, .mission = MissionId{1}});
  const Position position(content(), board);
  EXPECT_EQ(setback_text(position), "");
  board.field.ending = Ending::Failed;
  EXPECT_THAT(setback_text(position), HasSubstr("Nobody is left on the map"));
  for (Member& member : board.field.members.values) member.status = Status::Killed;
  EXPECT_THAT(setback_text(position), HasSubstr("Too few"));
  board.field.unfound = {};
  EXPECT_EQ(setback_text(position), "The squad has lost Newt.");
}

TEST(AliensText, TheWaysOnInACampaignGiveTheirStakes) {
  Board board;
  follow(content(), board.field, {.kind = Happened::MissionBegan, .mission = MissionId{1}});
  const auto stakes = [&](Role role) {
    return stakes_lines({content(), board}, content()[content().missions_of(role).front()]);
  };
  EXPECT_THAT(stakes(Role::Campaign),
              ElementsAre("Failing it ends the campaign.", HasSubstr("60")));
  EXPECT_THAT(stakes(Role::Resupply), ElementsAre(HasSubstr("lost cards"), HasSubstr("only once"),
                                                  HasSubstr("only if"), HasSubstr("60")));
}

}  // namespace
}  // namespace aliens
