// A7.1 to A7.6.

#include "tests/common/games/aliens/rules/table.hpp"

namespace aliens::test {
namespace {

Names path_of_a(const Names& map) { return Table({.map = map}).finishes_round()['a'].path; }

Layout rifle_squad(const Names& map) {
  return {.map = map,
          .heroes = {"Hicks"},
          .kits = {{"Hicks", {"Rifle"}}, {"Frost", {"Rifle"}}, {"Hudson", {"Rifle"}}}};
}

// Who is offered defensive fire in the first round, if each of them declines.
Names offered_fire(const Layout& layout) {
  Table table(layout);
  Names names;
  for (; !table.result(); table.idles()) {
    for (const char* name : {"Hicks", "Frost", "Hudson"}) {
      if (table[name].is_asked(Prompt::DefensiveFire)) names.emplace_back(name);
    }
  }
  return names;
}

TEST(AlienPhase, A7_1_CapturesComeFirstThenAliensThenBlipsThenTheTracker) {
  Table table({.map = {"H a|x", "- - -", "F b"}, .down = {"Frost"}});
  table.finishes_round();
  const Story story{Happened::Captured, Happened::Struck, Happened::BlipsRolled,
                    Happened::TrackerDrawn, Happened::TrackerDrawn};
  EXPECT_EQ(table.order_of(story), story);
}

TEST(AlienPhase, A7_2_TheNearestGoesFirstAndAttacksBeforeTheNextMoves) {
  Table table({.map = {"a . . H . b"}});
  table.finishes_round();
  EXPECT_EQ(table.which(Happened::Struck), "ba");
  EXPECT_EQ(table.order_of({Happened::EnemyStepped, Happened::Struck}),
            (Story{Happened::EnemyStepped, Happened::Struck, Happened::EnemyStepped,
                   Happened::EnemyStepped, Happened::Struck}));
}

TEST(AlienPhase, A7_2_OneThatIsAdjacentAttacksWithoutMoving) {
  Table table({.map = {"H .", ". a"}});
  EXPECT_EQ(table.finishes_round()['a'].path, Names{});
  EXPECT_EQ(table.which(Happened::Struck), "a");
}

TEST(AlienPhase, A7_3_AnAlienTakesSixStepsAtMost) {
  Table table({.map = {"H . . . . . . . a"}});
  EXPECT_EQ(table.finishes_round()['a'].square, "C1");
  EXPECT_EQ(table.count(Happened::Struck), 0);
}

TEST(AlienPhase, A7_3_ItGoesForWhoeverIsFewestStepsAway) {
  EXPECT_EQ(path_of_a({"H|a . . F", ".|.", ".|.", ". ."}), (Names{"C1", "D1"}));
}

TEST(AlienPhase, A7_3_ItStopsBesideAnyCharacterOnTheWay) {
  // Hicks is nearer, but the other alien makes it go round by Frost.
  Table table({.map = {"H b . a", "  - -  ", ". . . .", "o F o o"}});
  EXPECT_EQ(table.finishes_round()['a'].path, (Names{"D2", "C2"}));
  EXPECT_EQ(table.who(Happened::Struck), (Names{"Hicks", "Frost"}));
}

TEST(AlienPhase, A7_4_ItGoesTheLongWayRoundIfTheShortIsBlocked) {
  EXPECT_EQ(path_of_a({"H b . a", "  - -  ", ". . . ."}), (Names{"D2", "C2", "B2", "A2"}));
}

TEST(AlienPhase, A7_4_WithNoFreeWayItQueuesAndWithNoWayAtAllItStays) {
  EXPECT_EQ(path_of_a({"H b . . a"}), (Names{"D1", "C1"}));
  EXPECT_EQ(path_of_a({"H|. . . a"}), Names{});
}

TEST(AlienPhase, A7_4_OfEqualStepsItTakesTheOneNearestAsTheCrowFlies) {
  EXPECT_EQ(path_of_a({". . . a", ". . . .", "H . . ."}), (Names{"C2", "B3"}));
}

TEST(AlienPhase, A7_4_AndOfThoseTheFirstInTheOrderOfDirections) {
  EXPECT_EQ(path_of_a({". . .", "H # a", ". . ."}).at(0), "C1");  // north before south
  EXPECT_EQ(path_of_a({". a .", ". # .", ". H ."}).at(0), "C1");  // east before west
  EXPECT_EQ(path_of_a({". . .", "H o a", ". . ."}).at(0), "B3");  // south-west before north-west
}

TEST(AlienPhase, A7_5_ABarricadeHoldsOnThreeOrLessAndEndsTheActivation) {
  Table table({.map = {"H . .!. . a"}});
  table.rolls({d6(3)}).finishes_round();
  EXPECT_EQ(table['a'].square, "D1");
  EXPECT_EQ(table.count(Happened::Battered), 1);
  EXPECT_EQ(table.field().barricaded.count(), 1);
}

TEST(AlienPhase, A7_5_OnFourItFallsAndTheTryCostsNoStep) {
  Table table({.map = {"H . . . . . .!. . a"}});
  table.rolls({d6(4)}).finishes_round();
  EXPECT_EQ(table['a'].path.size(), 6U);
  EXPECT_TRUE(table.field().barricaded.empty());
}

TEST(AlienPhase, A7_5_TryingNeedsAStepLeft) {
  EXPECT_EQ(Table({.map = {"H!. . . . . . a"}}).finishes_round().count(Happened::Battered), 0);
  EXPECT_EQ(Table({.map = {"H!. . . . . a"}}).finishes_round().count(Happened::Battered), 1);
}

TEST(AlienPhase, A7_5_BreakingThroughToACharacterDrawsDefensiveFire) {
  Table table({.map = {"H!a"}, .kits = {{"Hicks", {"Rifle"}}}});
  table.rolls({d6(6)})["Hicks"].stops();
  EXPECT_TRUE(table["Hicks"].is_asked(Prompt::DefensiveFire));
  EXPECT_EQ(table.is_done().which(Happened::Struck), "a");
}

TEST(AlienPhase, A7_5_ABlipTriesToo) {
  Table table({.map = {"H . .!x"}});
  table.rolls({d6(1), d6(4)}).finishes_round();
  EXPECT_EQ(table['x'].breed, Breed::Alien);
  EXPECT_EQ(table['x'].square, "C1");
}

TEST(DefensiveFire, A7_6_EveryoneWithinFourSquaresAndInSightMayFireNearestFirst) {
  EXPECT_EQ(offered_fire(rifle_squad({"U o o o o", "o o o o o", "o o o H . . a", "o o F o o"})),
            (Names{"Hicks", "Frost", "Hudson"}));
  EXPECT_EQ(
      offered_fire(rifle_squad({"U o o o o o", "o o o o H . . a", "- - - - - -", "o o o o F"})),
      Names{"Hicks"});
}

TEST(DefensiveFire, A7_6_ItIsANormalAttackOnThatAlienAlone) {
  Table table(rifle_squad({"b o H . a"}));
  table["Hicks"].stops();
  EXPECT_EQ(table["Hicks"].targets(), "a");
  table.rolls({7})["Hicks"].shoots('a');
  EXPECT_EQ(table.exhausted(), 1);
  EXPECT_EQ(table["Hicks"].dial(), 5);
  EXPECT_EQ(table.which(Happened::Struck), "a");
}

TEST(DefensiveFire, A7_6_ItNeedsNoActionAndMeetsEachAlienInTurn) {
  Table table(rifle_squad({"a . H . b"}));
  table["Hicks"].aims().aims().shoots('a').shoots('b');
  EXPECT_EQ(table.which(Happened::Slain), "ab");
  EXPECT_EQ(table.count(Happened::Struck), 0);
}

TEST(DefensiveFire, A7_6_NobodyElseIsAskedOnceTheAlienIsDead) {
  Table table(rifle_squad({"F o o o", "o H . a"}));
  table.waits_for(Prompt::DefensiveFire)["Hicks"].shoots('a');
  EXPECT_EQ(table.result(), Ending::TimeUp);
}

TEST(DefensiveFire, A7_6_FullAutoStaysOnThatAlien) {
  Table table({.map = {"b o H . a"}, .kits = {{"Hicks", {"Auto rifle"}}}, .tokens = {{'a', 1}}});
  const Actor hicks = table["Hicks"].stops().shoots('a');
  EXPECT_EQ(hicks.targets(), "a");
  hicks.shoots('a');
  EXPECT_EQ(table.result(), Ending::TimeUp);
}

TEST(DefensiveFire, A7_6_AnAlienThatBeganAdjacentOrStopsShortDrawsNone) {
  EXPECT_EQ(offered_fire(rifle_squad({"H a"})), Names{});
  EXPECT_EQ(offered_fire(rifle_squad({"H . . . . . . . a"})), Names{});
}

TEST(DefensiveFire, A7_6_AHerosPlayerDecidesForItAndTheLeaderForAGrunt) {
  Layout layout = rifle_squad({"H o o o o", "o F o o o", "o o U . . a"});
  layout.heroes = {"Hudson", "Hicks"};
  Table table(layout);
  EXPECT_EQ(table.waits_for(Prompt::DefensiveFire).asked(), 0);
  EXPECT_TRUE(table.is_done()["Frost"].is_asked(Prompt::DefensiveFire));
  EXPECT_EQ(table.asked(), 1);
}

TEST(DefensiveFire, A7_6_EquipmentIsNotThrownInDefence) {
  EXPECT_EQ(offered_fire({.map = {"H . a"}, .kits = {{"Hicks", {"Grenade"}}}}), Names{});
}

}  // namespace
}  // namespace aliens::test
