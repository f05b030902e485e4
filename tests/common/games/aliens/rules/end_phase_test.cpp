// Section A9.

#include "tests/common/games/aliens/rules/table.hpp"

namespace aliens::test {
namespace {

Layout mission_with(const Names& map, Goals goals) {
  return {.map = map, .goals = goals, .rounds = 5};
}

TEST(EndPhase, A9_1_TheLeaderOrdersTheSquadsEffectsAndTheMissionsComeAfter) {
  const Ability aim{.timing = Timing::EndPhase, .effect{.verb = Verb::Aim}};
  Table table(
      {.map = {"U H"},
       .heroes = {"Hudson", "Hicks"},
       .brief =
           [](Mission& mission) { mission.timed = {{.round = 1, .effect{.verb = Verb::Exhaust}}}; },
       .amend =
           [&](Content& content) {
             for (Character& each : content.characters) each.hero.abilities = {aim};
           }});
  EXPECT_EQ(table.waits_for(Prompt::Ability).field().phase, Phase::End);
  EXPECT_EQ(table.asked(), 1);
  table["Hudson"].uses(Slot::FirstAbility);
  EXPECT_EQ(table.who(Happened::Aimed), (Names{"Hudson", "Hicks"}));
  const Story story{Happened::Aimed, Happened::Aimed, Happened::Exhausted, Happened::MissionEnded};
  EXPECT_EQ(table.order_of(story), story);
}

TEST(EndPhase, A9_1_ATimedEventComesInItsOwnRoundAndFallsOnTheLeader) {
  Table table(
      {.map = {"U H"}, .heroes = {"Hudson", "Hicks"}, .rounds = 3, .brief = [](Mission& it) {
         it.timed = {{.round = 2, .effect{.verb = Verb::KnockDown}}};
       }});
  EXPECT_EQ(table.finishes_round().who(Happened::KnockedDown), Names{});
  EXPECT_EQ(table.finishes_round().finishes_round().who(Happened::KnockedDown), Names{"Hicks"});
}

TEST(EndPhase, A9_2_EveryGoalMustBeMetAndTheWinWaitsForTheEndPhase) {
  Table table(mission_with({"$ H @ F", ". 1 . ."}, {.computers = 1, .crates = 1, .sealed = 1}));
  table["Hicks"].works("A1").works("C1");
  EXPECT_EQ(table.finishes_round().result(), std::nullopt);
  table["Hicks"].welds("B2").stops();
  EXPECT_EQ(table.result(), std::nullopt);
  EXPECT_EQ(table.finishes_round().result(), Ending::Complete);
}

TEST(EndPhase, A9_2_ASealThatIsBrokenBeforeTheEndPhaseDoesNotCount) {
  Layout layout = mission_with({"H 1"}, {.sealed = 1});
  layout.tracker = {{.text = Effect{.verb = Verb::Breach}}};
  Table table(layout);
  table["Hicks"].welds("B1");
  EXPECT_EQ(table.finishes_round().result(), std::nullopt);
}

TEST(EndPhase, A9_2_ATunnelIsNotASpawnPointToBeSealed) {
  Layout layout = mission_with({"H . . . ."}, {.sealed = 1});
  layout.tracker = {{.kind = TrackerKind::Tunnel}};
  Table table(layout);
  table.finishes_round().rolls({1})["Hicks"].moves_to("C1").welds("D1");
  EXPECT_EQ(table.field().round, 3);
}

TEST(EndPhase, A9_2_TheSquadIsLostIfAllAreKilledCapturedOrKnockedDown) {
  Layout layout = mission_with({"H a|F b|U c"}, {.survive = 5});
  layout.down = {"Hudson"};
  EXPECT_EQ(Table(layout).rolls({7, 10}).finishes_round().result(), Ending::SquadLost);
  EXPECT_EQ(Table(layout).rolls({6, 10}).finishes_round().result(), std::nullopt);
}

TEST(EndPhase, A9_2_TheWinIsTestedFirstButNeedsSomebodyAlive) {
  const Layout layout = mission_with({"H a"}, {.survive = 1});
  EXPECT_EQ(Table(layout).rolls({7}).finishes_round().result(), Ending::Complete);
  EXPECT_EQ(Table(layout).rolls({10}).finishes_round().result(), Ending::SquadLost);
}

TEST(EndPhase, A9_2_TheMissionFailsOnceTooFewAreLeftToGetOut) {
  Table table(mission_with({"X . H|F a"}, {.evacuate = 2}));
  EXPECT_EQ(table.rolls({10}).finishes_round().result(), Ending::Failed);
}

TEST(EndPhase, A9_2_ItFailsIfEveryoneLeavesWithAGoalUnmet) {
  Table table(mission_with({"X H $"}, {.crates = 1, .evacuate = 1}));
  table["Hicks"].moves_to("A1");
  EXPECT_EQ(table.result(), Ending::Failed);
}

TEST(EndPhase, A9_2_OnceEveryoneIsOutNoAlienPhaseComes) {
  Table table(mission_with({"X H . . . . . . . . a"}, {.evacuate = 1}));
  table["Hicks"].moves_to("A1");
  EXPECT_EQ(table.result(), Ending::Complete);
  EXPECT_EQ(table.count(Happened::TrackerDrawn), 0);
}

TEST(EndPhase, AnEventForSomeNumbersOfPlayersSparesTheOthersAndTheCampaign) {
  const auto blips_with = [](const Names& heroes, bool is_campaign) {
    Layout layout{.map = {"H U|1"}, .heroes = heroes, .is_campaign = is_campaign};
    layout.brief = [](Mission& mission) {
      mission.timed = {{.round = 1, .effect = {.verb = Verb::Blips}, .players = {2}}};
    };
    return Table(layout).finishes_round().count(Happened::EnemyArrived);
  };
  EXPECT_EQ(blips_with({"Hicks", "Hudson"}, false), 1);
  EXPECT_EQ(blips_with({"Hicks"}, false), 0);
  EXPECT_EQ(blips_with({"Hicks", "Hudson"}, true), 0);
}

TEST(EndPhase, A9_2_NewtMustBeFoundAndGetOutAlive) {
  Layout layout = mission_with({"X . H .:. p"}, {.evacuate = 1});
  layout.values = {{'p', 0}};
  Table table(layout);
  table["Hicks"].moves_to("D1").goes_on_to("A1");
  table["Newt"].moves_to("C1").moves_to("A1");
  EXPECT_EQ(table.result(), Ending::Complete);

  layout.map = {"X . H .:. p a"};
  Table lost(layout);
  lost.rolls({10})["Hicks"].moves_to("D1");
  EXPECT_EQ(lost.finishes_round().result(), Ending::Failed);
}

TEST(EndPhase, A9_2_NewtCountsAsOneWhoMayLeaveUntilSheIsLost) {
  Layout layout = mission_with({"X H|p"}, {.evacuate = 2});
  layout.values = {{'p', 0}};
  EXPECT_EQ(Table(layout).finishes_round().result(), std::nullopt);

  layout.map = {"X . H .:. p a"};
  layout.goals.evacuate = 1;
  Table table(layout);
  table.rolls({10})["Hicks"].moves_to("D1").goes_on_to("A1");
  EXPECT_EQ(table.finishes_round().result(), Ending::Failed);
}

TEST(EndPhase, A9_2_ACocoonMustBeFoundAndCutOpen) {
  Layout layout = mission_with({"H .:. p"}, {});
  layout.values = {{'p', 0}};
  layout.brief = [](Mission& mission) { mission.search->quarry = Quarry::Cocoon; };
  Table table(layout);
  table.rolls({6, 5})["Hicks"].moves_to("B1").goes_on_to("C1").works("D1");
  EXPECT_EQ(table.field().round, 2);
  table["Hicks"].works("D1");
  EXPECT_EQ(table.finishes_round().result(), Ending::Complete);
}

TEST(EndPhase, A9_3_OtherwiseANewRoundBeginsUntilTheLast) {
  Table table({.map = {"H"}, .rounds = 3});
  table.finishes_round().finishes_round();
  EXPECT_EQ(table.amounts(Happened::RoundBegan), (Numbers{1, 2, 3}));
  EXPECT_EQ(table.finishes_round().result(), Ending::TimeUp);
}

TEST(EndPhase, A9_3_TheLastRoundMayStillBeWon) {
  Table table({.map = {"H"}, .goals{.survive = 2}, .rounds = 2});
  EXPECT_EQ(table.finishes_round().result(), std::nullopt);
  EXPECT_EQ(table.finishes_round().result(), Ending::Complete);
}

TEST(Exits, A9_4_ACharacterThatStepsOnOneLeavesWithItsCards) {
  Layout layout = mission_with({". X H F"}, {.evacuate = 1});
  layout.kits = {{"Hicks", {"Rifle"}}};
  layout.hand = {"Junk"};
  Table table(layout);
  EXPECT_FALSE(table["Hicks"].can_move_to("A1"));
  table["Hicks"].moves_to("B1");
  EXPECT_EQ(table["Hicks"].status(), Status::Exited);
  EXPECT_EQ(table["Hicks"].kit(), Names{"Rifle"});
  EXPECT_EQ(table.hand(), Names{"Junk"});
  EXPECT_EQ(table.finishes_round().result(), std::nullopt);  // nobody is left behind
  table["Frost"].moves_to("B1");
  EXPECT_EQ(table.result(), Ending::Complete);
}

TEST(Exits, A9_4_ItsPlayerStillLeadsAndCommands) {
  Layout layout = mission_with({"X H U F"}, {.evacuate = 1});
  layout.heroes = {"Hudson", "Hicks"};
  Table table(layout);
  table["Hicks"].moves_to("A1");
  EXPECT_EQ(table.finishes_round().asked(), 1);
  EXPECT_EQ(table.starts_with(1).prompt(), Prompt::Command);
  EXPECT_EQ(table.asked(), 1);
}

TEST(Exits, A9_4_TheyAreShutUntilTheComputersAreWorked) {
  Table table(mission_with({"X H @"}, {.computers = 1, .evacuate = 1}));
  EXPECT_FALSE(table["Hicks"].can_move_to("A1"));
  table["Hicks"].works("C1").moves_to("A1");
  EXPECT_EQ(table.result(), Ending::Complete);
}

}  // namespace
}  // namespace aliens::test
