// Section A6.

#include "tests/common/games/aliens/rules/table.hpp"

namespace aliens::test {
namespace {

Layout armed(const Names& map, Name weapon = "Rifle") {
  return {.map = map, .heroes = {"Hicks"}, .kits = {{"Hicks", {weapon}}}};
}

TEST(Moving, A6_1_AMoveIsUpToSpeed) {
  Table table({.map = {"H . . . . . . . . . F"}});
  EXPECT_EQ(table["Hicks"].squares(), (Names{"B1", "C1", "D1", "E1"}));
  table["Hicks"].moves_to("E1").moves_to("I1");
  EXPECT_EQ(table.count(Happened::Stepped), 8);
  EXPECT_TRUE(table["Frost"].is_asked(Prompt::Act));
}

TEST(Moving, A6_1_WhatIsLeftOfAMoveMayBeTakenUntilSomethingElseIsDone) {
  Table table({.map = {"H . . . . . . F"}});
  const Actor hicks = table["Hicks"].moves_to("C1");
  EXPECT_EQ(hicks.squares(Do::Step), (Names{"A1", "B1", "D1", "E1"}));
  EXPECT_EQ(hicks.squares(Do::Move), (Names{"F1", "G1"}));
  hicks.goes_on_to("D1");
  EXPECT_EQ(hicks.actions(), 1);
  EXPECT_EQ(hicks.squares(Do::Step), (Names{"C1", "E1"}));
  hicks.aims();
  EXPECT_TRUE(table["Frost"].is_asked(Prompt::Act));
}

TEST(Moving, A6_1_NobodyPassesThroughAnEnemyButLeavingItsSideIsFree) {
  Table table({.map = {". . . . H a . ."}});
  EXPECT_EQ(table["Hicks"].squares(), (Names{"A1", "B1", "C1", "D1"}));
}

TEST(Moving, A6_1_ComingNextToAnEnemyEndsTheMove) {
  Table table({.map = {"H . . . .", "o o a o o"}});
  EXPECT_EQ(table["Hicks"].squares(), Names{"B1"});
  EXPECT_FALSE(table["Hicks"].moves_to("B1").can(Do::Step));
  EXPECT_EQ(table["Hicks"].squares(), (Names{"A1", "C1"}));
}

TEST(Moving, A6_1_AnEnemyBehindAWallOrABarricadeStopsNobody) {
  EXPECT_TRUE(Table({.map = {"H . . .", "- - - -", ". a . ."}})["Hicks"].can_move_to("D1"));
  EXPECT_TRUE(Table({.map = {"H . . .", "- = - -", ". a . ."}})["Hicks"].can_move_to("D1"));
  EXPECT_FALSE(Table({.map = {"H . . .", "- ~ - -", ". x . ."}})["Hicks"].can_move_to("C1"));
}

TEST(Moving, A6_1_CharactersArePassedThroughButNotStoppedOn) {
  Table table({.map = {"H F U . ."}});
  EXPECT_EQ(table["Hicks"].squares(), (Names{"D1", "E1"}));
  table["Hicks"].moves_to("D1");
  EXPECT_EQ(table.where(Happened::Stepped), (Names{"B1", "C1", "D1"}));
}

TEST(Moving, A6_1_ACharacterWhoIsNextToAnEnemyCannotBePassed) {
  Table table({.map = {"H . F . .", "- - ~ - -", ". . a . ."}});
  EXPECT_EQ(table["Hicks"].squares(), Names{"B1"});
}

TEST(Attacking, A6_2_TheDialOrLessHitsAndItFallsEitherWay) {
  Table table(armed({"F H . . a"}));
  const Option shot{Do::Attack, table['a'].id, Slot::Primary};
  EXPECT_TRUE(table.offer(shot) == (Offer{.option = shot, .exhausts = 1, .needs = 6}));
  table.rolls({7, 5});
  table["Hicks"].shoots('a');
  EXPECT_FALSE(table['a'].is_gone);
  EXPECT_EQ(table["Hicks"].dial(), 5);
  table["Hicks"].shoots('a');
  EXPECT_TRUE(table['a'].is_gone);
  EXPECT_EQ(table["Hicks"].dial(), 4);
  EXPECT_EQ(table.exhausted(), 2);
}

TEST(Attacking, A6_2_AHitTakesATokenBeforeTheAlien) {
  Layout layout = armed({"F H . . a"});
  layout.tokens = {{'a', 1}};
  Table table(layout);
  table["Hicks"].shoots('a');
  EXPECT_FALSE(table['a'].is_gone);
  EXPECT_EQ(table['a'].tokens, 0);
  table["Hicks"].shoots('a');
  EXPECT_TRUE(table['a'].is_gone);
}

TEST(Attacking, A6_2_ItNeedsAWeaponAndAnAlienInSight) {
  EXPECT_FALSE(Table({.map = {"H a"}})["Hicks"].can(Do::Attack));
  EXPECT_EQ(Table(armed({"b|H . f a|x"}))["Hicks"].targets(), "af");
}

TEST(Attacking, A6_2_RangeIsUnlimitedUnlessTheCardLimitsIt) {
  Layout layout = armed({"H . . a b . . . . . . . . . . . . . . . . . . . c"});
  layout.kits["Hicks"].emplace_back("Pistol");
  Table table(layout);
  EXPECT_EQ(table["Hicks"].targets(), "abc");
  EXPECT_EQ(table["Hicks"].targets(Slot::Backup), "a");
}

TEST(Attacking, A6_2_AnAreaWeaponAlsoHitsEachAlienNextToItsTarget) {
  Table table(armed({"F H . a b c", "      -    ", ". . . d . ."}, "Flamer"));
  table["Hicks"].shoots('a');
  EXPECT_EQ(table.which(Happened::Slain), "ab");
}

TEST(Barricading, A6_3_ATechTestPutsOneOnADoorAndARetryCostsAnotherAction) {
  Table table({.map = {"F H:."}, .heroes = {"Hicks"}});
  table.rolls({6, 5});
  table["Hicks"].welds("C1");
  EXPECT_TRUE(table.field().barricaded.empty());
  table["Hicks"].welds("C1");
  EXPECT_EQ(table.field().barricaded.count(), 1);
  EXPECT_TRUE(table["Frost"].is_asked(Prompt::Act));
}

TEST(Barricading, A6_3_TheSameTestTakesOneOff) {
  Table table({.map = {".!H 1"}, .sealed = {"C1"}});
  table["Hicks"].welds("A1").welds("C1");
  EXPECT_TRUE(table.field().barricaded.empty());
  EXPECT_FALSE(table.field().entrances[0].is_barricaded);
}

TEST(Barricading, A6_3_ADoorIsWeldedOnlyFromOneOfItsTwoSquares) {
  EXPECT_FALSE(Table({.map = {"H .:."}})["Hicks"].can(Do::SealDoor));
  EXPECT_FALSE(Table({.map = {".:.", "H|."}})["Hicks"].can(Do::SealDoor));
}

TEST(Barricading, A6_3_ASpawnPointIsWeldedFromBesideItOrOnIt) {
  Table table({.map = {"H . 1 F"}});
  EXPECT_FALSE(table["Hicks"].can_weld("C1"));
  EXPECT_TRUE(table["Hicks"].moves_to("B1").can_weld("C1"));
  table["Hicks"].goes_on_to("C1").welds("C1");
  EXPECT_TRUE(table.field().entrances[0].is_barricaded);
}

TEST(Barricading, A6_3_SoIsATunnel) {
  Table table({.map = {"H . . . ."}, .tracker = {{.kind = TrackerKind::Tunnel}}, .rounds = 2});
  table.finishes_round()["Hicks"].moves_to("C1").welds("D1");
  EXPECT_TRUE(table.field().entrances.back().is_barricaded);
}

TEST(Aiming, A6_4_TheDialRisesByOneEvenAboveAim) {
  Table table(armed({"F H . a"}));
  EXPECT_EQ(table["Hicks"].aims().dial(), 7);
  table.rolls({7})["Hicks"].shoots('a');
  EXPECT_TRUE(table['a'].is_gone);
}

TEST(Interacting, A6_5_ACrateIsTakenOnceFromBesideItOrOnItAndGivesWhatTheMissionSays) {
  Table table({.map = {"$ H . $"}, .brief = [](Mission& mission) {
                 mission.crate = Effect{.verb = Verb::Draw, .amount = 2};
               }});
  const Actor hicks = table["Hicks"];
  EXPECT_FALSE(hicks.can_work("D1"));
  hicks.works("A1");
  EXPECT_EQ(table.hand().size(), 2U);
  EXPECT_EQ(table.count(Happened::Rolled), 0);
  EXPECT_FALSE(hicks.can_work("A1"));
  EXPECT_EQ(hicks.actions(), 1);

  Table on_it({.map = {"H $"}});
  EXPECT_TRUE(on_it["Hicks"].moves_to("B1").can_work("B1"));
}

TEST(Interacting, A6_5_AComputerNeedsATechTest) {
  Table table({.map = {"H @"}});
  EXPECT_EQ(table.offer({Do::Interact, PropId{0}}).needs, 5);
  table.rolls({6, 5})["Hicks"].works("B1");
  EXPECT_FALSE(table.field().props[0].is_done);
  table["Hicks"].works("B1");
  EXPECT_TRUE(table.field().props[0].is_done);
}

TEST(CardActions, A6_6_OneCostsAnActionAndItsPrintedCostEachTime) {
  Table table({.map = {"H F"}, .kits = {{"Hicks", {"Radio"}}}});
  table["Hicks"].uses(Slot::FirstEquipment).uses(Slot::FirstEquipment);
  EXPECT_EQ(table.hand().size(), 2U);
  EXPECT_EQ(table.exhausted(), 2);
  EXPECT_TRUE(table["Frost"].is_asked(Prompt::Act));
}

TEST(CardActions, A6_6_EquipmentThatAttacksIsThenExhaustedHitOrMiss) {
  for (const int die : {1, 10}) {
    Table table(armed({"H . a"}, "Grenade"));
    table.rolls({die})["Hicks"].shoots('a', Slot::FirstEquipment);
    EXPECT_EQ(table['a'].is_gone, die == 1);
    EXPECT_EQ(table["Hicks"].kit(), Names{});
    EXPECT_EQ(table.exhaust_pile(), Names{"Grenade"});
  }
}

TEST(Resting, A6_7_AHeroDrawsUpToTwoAndThenRecyclesUpToThree) {
  Table table({.map = {"H"}, .deck = {"Rifle", "Vest"}, .exhausted = Names(5, "Junk")});
  const Actor hicks = table["Hicks"].rests().draws().draws();
  EXPECT_EQ(table.hand(), (Names{"Rifle", "Vest"}));
  EXPECT_FALSE(hicks.can(Do::Draw));
  EXPECT_FALSE(hicks.can({Do::Recycle, 4}));
  table.picks_card("Rifle");
  EXPECT_FALSE(hicks.can({Do::Recycle, 3}));
  hicks.recycles(2);
  EXPECT_EQ(table.exhausted(), 3);
  EXPECT_TRUE(hicks.is_asked(Prompt::Act));
  EXPECT_EQ(hicks.actions(), 1);
}

TEST(Resting, A6_7_AHeroMayDoLess) {
  Table table({.map = {"H"}, .exhausted = Names(5, "Junk")});
  table["Hicks"].rests().draws().stops().recycles(1).stops();
  EXPECT_EQ(table.hand().size(), 1U);
  EXPECT_EQ(table.exhausted(), 4);
}

TEST(Resting, A6_7_AGruntOnlyRecyclesAndOnlyFromTheExhaustPile) {
  Table table({.map = {"H F"}, .hand = {"Rifle"}, .exhausted = Names(5, "Junk")});
  table["Hicks"].stops();
  table["Frost"].rests();
  EXPECT_TRUE(table.options() ==
              (Options{{Do::Recycle, 3}, {Do::Recycle, 2}, {Do::Recycle, 1}, Do::Done}));
}

}  // namespace
}  // namespace aliens::test
