// Section A12.

#include "tests/common/games/aliens/rules/table.hpp"

namespace aliens::test {
namespace {

// Frost has yet to activate, so the aliens wait.
Layout range_with(const Names& kit, const Names& hand = {}) {
  return {.map = {"F H . a b c"}, .heroes = {"Hicks"}, .kits = {{"Hicks", kit}}, .hand = hand};
}

TEST(Ties, A12_1_TheLeaderSaysWhoIsAttacked) {
  Table table({.map = {"U a H"}, .heroes = {"Hudson", "Hicks"}});
  EXPECT_EQ(table.waits_for(Prompt::Victim).asked(), 1);
  EXPECT_EQ(table.candidates(), (Names{"Hicks", "Hudson"}));
  EXPECT_EQ(table.picks("Hudson").who(Happened::Struck), Names{"Hudson"});
}

TEST(Ties, A12_1_TheLeaderSaysWhichAlienCaptures) {
  Table table({.map = {"a F b|U H"}, .heroes = {"Hudson", "Hicks"}, .down = {"Frost"}});
  EXPECT_EQ(table.waits_for(Prompt::Captor).asked(), 1);
  table.chooses({Do::Captor, table['b'].id});
  EXPECT_EQ(table.which(Happened::EnemyLeft), "b");
}

TEST(Ties, A12_1_TheRestGoToTheNorthernmostAndThenTheWesternmost) {
  Table order({.map = {"c . . . b", ". . H . .", "a . . . ."}});
  EXPECT_EQ(order.finishes_round().which(Happened::Struck), "cba");

  Table target({.map = {"o o o o F", "H . a . ."}, .heroes = {"Hicks"}});
  EXPECT_EQ(target.finishes_round().who(Happened::Struck), Names{"Frost"});

  Table fire({.map = {"F o", "H . . a"}, .kits = {{"Hicks", {"Rifle"}}, {"Frost", {"Rifle"}}}});
  EXPECT_TRUE(fire.waits_for(Prompt::DefensiveFire)["Frost"].is_asked(Prompt::DefensiveFire));
}

TEST(Ties, A12_1_ATableMayHaveTheLeaderSayWhomAnAlienHunts) {
  Table table({.map = {"U . . a . . H"}, .heroes = {"Hudson", "Hicks"}, .asks_ties = true});
  EXPECT_EQ(table.waits_for(Prompt::Prey).asked(), 1);
  EXPECT_EQ(table.candidates(), (Names{"Hicks", "Hudson"}));
  EXPECT_EQ(table.picks("Hicks").finishes_round().who(Happened::Struck), Names{"Hicks"});
}

TEST(Ties, A12_1_AndWhichGoesFirst) {
  Table table({.map = {"a . H . b"}, .tokens = {{'b', 1}}, .asks_ties = true});
  table.waits_for(Prompt::Order).chooses({Do::Captor, table['b'].id});
  EXPECT_EQ(table.finishes_round().which(Happened::Struck), "ba");
}

TEST(Ties, A12_1_AndWhereBlipsSpillOver) {
  const TrackerCard pair{.blips = 2};
  Table table({.map = {"H|. . .", "      -", ". . 1 ."}, .tracker = {pair}, .asks_ties = true});
  table.waits_for(Prompt::Arrival).chooses({Do::Point, at("D2")});
  EXPECT_EQ(table.where(Happened::EnemyArrived), (Names{"C2", "D2"}));
}

TEST(Ties, A12_1_ButNotWhereTheChoiceChangesNothing) {
  for (const Names& map :
       {Names{"a . H . b"}, Names{"H o o o", "  - - -", ". . . a", "  - - -", "F o o o"}}) {
    Table table({.map = map, .heroes = {"Hicks"}, .asks_ties = true});
    while (const std::optional<Prompt> prompt = table.prompt()) {
      EXPECT_LT(prompt, Prompt::Order);
      table.idles();
    }
    EXPECT_GT(table.count(Happened::Struck), 0);
  }
}

TEST(Rerolls, A12_2_OneReplacesTheRollEvenIfItIsWorseAndIsFinal) {
  Table table({.map = {"H a"}, .kits = {{"Hicks", {"Charm"}}}, .hand = {"Retry"}});
  table.rolls({7, 10})["Hicks"].stops().uses(Slot::FirstEquipment);
  EXPECT_EQ(table["Hicks"].status(), Status::Killed);
}

TEST(Rerolls, A12_2_ItIsTheSameRollSoTokensStillCountAndNothingIsPaidTwice) {
  Table table({.map = {"H a"}, .tokens = {{'a', 2}}, .hand = {"Retry"}});
  table.rolls({9, 5}).waits_for(Prompt::RollWindow).plays("Retry");
  EXPECT_TRUE(table["Hicks"].is_down());

  Table shot(range_with({"Rifle"}, {"Retry"}));
  shot.rolls({9, 6})["Hicks"].shoots('a');
  shot.plays("Retry");
  EXPECT_EQ(shot.exhaust_pile(), (Names{"Retry", "Junk"}));
  EXPECT_EQ(shot["Hicks"].actions(), 1);
  EXPECT_TRUE(shot['a'].is_gone);
}

TEST(Rerolls, A12_2_OneIsOfferedOnlyAfterAFailureAndMayBeDeclined) {
  Table table(range_with({"Rifle", "Charm"}));
  table.rolls({6, 7})["Hicks"].shoots('a');
  EXPECT_EQ(table.prompt(), Prompt::Act);
  table["Hicks"].shoots('b');
  EXPECT_EQ(table.prompt(), Prompt::RollWindow);
  EXPECT_FALSE(table.passes()['b'].is_gone);
}

TEST(Rerolls, A12_2_AnAbilityRerollsOnlyItsOwnCharactersDice) {
  Table table({.map = {"H|F a"}, .kits = {{"Hicks", {"Charm"}}}});
  table.rolls({9})["Hicks"].stops();
  table["Frost"].stops();
  EXPECT_EQ(table.result(), Ending::TimeUp);
}

TEST(Rerolls, A12_2_AnAbilityIsOfferedOnlyToItsOwnPlayer) {
  Table table({.map = {"H|U a"}, .heroes = {"Hicks", "Hudson"}, .kits = {{"Hudson", {"Charm"}}}});
  EXPECT_EQ(table.rolls({9}).waits_for(Prompt::RollWindow).asked(), 1);
}

TEST(Rerolls, A12_2_ARollIsLoweredOnlyIfThatWouldChangeWhatComesOfIt) {
  const auto is_offered = [](int die, int tokens) {
    Table table({.map = {"H a"}, .tokens = {{'a', tokens}}, .hand = {"Dodge"}});
    table.rolls({die})["Hicks"].stops();
    return table.may_play("Dodge");
  };
  EXPECT_TRUE(is_offered(8, 0));
  EXPECT_FALSE(is_offered(9, 0));
  EXPECT_TRUE(is_offered(10, 1));
  EXPECT_FALSE(is_offered(10, 2));

  Table shot(range_with({"Rifle"}, {"Dodge"}));
  shot.rolls({7})["Hicks"].shoots('a');
  EXPECT_EQ(shot.prompt(), Prompt::Act);  // the card is for defence
}

TEST(Timing, A12_3_EachAbilityComesAtItsOwnTime) {
  Table table({.map = {"H F"},
               .amend = with_abilities(
                   "Hicks", {{.timing = Timing::EndOfActivation, .effect{.verb = Verb::Draw}},
                             {.timing = Timing::OnActivation, .effect{.verb = Verb::Aim}}})});
  table["Hicks"].rests().stops().stops();
  const Story story{Happened::Activated, Happened::Aimed, Happened::Rested, Happened::Drew,
                    Happened::Activated};
  EXPECT_EQ(table.order_of(story), story);
}

TEST(Timing, A12_3_DuringActivationIsOnceAtAnyPointOfItAndCostsNoAction) {
  Table table({.map = {"H F"}, .kits = {{"Hicks", {"Scope"}}}, .rounds = 2});
  const Actor hicks = table["Hicks"].uses(Slot::FirstEquipment);
  EXPECT_EQ(hicks.actions(), 2);
  EXPECT_FALSE(hicks.can_use(Slot::FirstEquipment));
  EXPECT_FALSE(hicks.can(Do::Unequip));  // or it could be put on and used again
  table.finishes_round();
  EXPECT_EQ(hicks.aims().aims().uses(Slot::FirstEquipment).dial(), 9);
}

TEST(Timing, A12_4_AnActionEventCostsAnActionAndAFreeActionNone) {
  Table table({.map = {"H F"}, .hand = {"Search", "Search", "Hurry"}});
  const Actor hicks = table["Hicks"].aims().plays("Search");
  EXPECT_EQ(hicks.actions(), 0);
  EXPECT_FALSE(table.may_play("Search"));
  EXPECT_EQ(hicks.plays("Hurry").actions(), 1);
}

TEST(Timing, A12_4_NeitherIsPlayedOutsideThePlayersOwnActivations) {
  Table table(
      {.map = {"H U"}, .heroes = {"Hicks", "Hudson"}, .second_hand = {"Search", "Hurry", "Focus"}});
  EXPECT_EQ(table.starts_with(0).prompt(), Prompt::Window);
  EXPECT_FALSE(table.may_play("Search"));
  EXPECT_FALSE(table.may_play("Hurry"));
}

TEST(Keywords, A12_5_ABackupFiresInPlaceOfThePrimaryAndThereIsOnlyOne) {
  Table table(range_with({"Rifle", "Pistol"}));
  table["Hicks"].shoots('a', Slot::Backup);
  EXPECT_EQ(table.events(Happened::Fired).at(0).card, table.card("Pistol"));
  EXPECT_FALSE(Table(range_with({"Pistol"}, {"Shotgun"}))["Hicks"].can_equip("Shotgun"));
}

TEST(Keywords, A12_5_ABulkyWeaponAndABackupExcludeEachOther) {
  EXPECT_FALSE(Table(range_with({"Cannon"}, {"Pistol"}))["Hicks"].can_equip("Pistol"));
  EXPECT_FALSE(Table(range_with({"Pistol"}, {"Cannon"}))["Hicks"].can_equip("Cannon"));
  EXPECT_TRUE(Table(range_with({"Pistol"}, {"Rifle"}))["Hicks"].can_equip("Rifle"));
}

TEST(Keywords, A12_5_ACumbersomeWeaponGivesNoDefensiveFireThoughItsBackupDoes) {
  Table table(range_with({"Flamer", "Pistol"}));
  EXPECT_EQ(table["Hicks"].targets(), "abc");
  table.waits_for(Prompt::DefensiveFire);
  EXPECT_EQ(table["Hicks"].targets(), "");
  EXPECT_EQ(table["Hicks"].targets(Slot::Backup), "a");
}

TEST(Keywords, A12_6_AfterEachHitFullAutoMayGoOnAtAnyTargetForOneCard) {
  Table table(range_with({"Auto rifle", "Pistol"}));
  const Actor hicks = table["Hicks"].shoots('b');
  EXPECT_EQ(table.exhausted(), 2);
  EXPECT_EQ(hicks.targets(), "ac");
  EXPECT_EQ(hicks.targets(Slot::Backup), "");
  hicks.shoots('c').stops();
  EXPECT_EQ(table.exhausted(), 3);
  EXPECT_EQ(hicks.dial(), 4);
  EXPECT_EQ(hicks.actions(), 1);
}

TEST(Keywords, A12_6_AMissEndsItAndOtherWeaponsHaveNone) {
  Table table(range_with({"Auto rifle", "Pistol"}));
  table.rolls({7})["Hicks"].shoots('a');
  EXPECT_EQ(table.prompt(), Prompt::Act);
  table["Hicks"].shoots('a', Slot::Backup);
  EXPECT_TRUE(table["Frost"].is_asked(Prompt::Act));
}

TEST(Keywords, A12_7_ALauncherLiftsTheRangeOfAGrenadeAndOfNothingElse) {
  EXPECT_EQ(Table(range_with({"Rifle", "Grenade"}))["Hicks"].targets(Slot::FirstEquipment), "a");
  Table table(range_with({"Auto rifle", "Pistol", "Grenade"}));
  EXPECT_EQ(table["Hicks"].targets(Slot::FirstEquipment), "abc");
  EXPECT_EQ(table["Hicks"].targets(Slot::Backup), "ab");
}

TEST(Keywords, A12_7_CloseAddsToTheDialWithinItsRange) {
  Table table(range_with({"Shotgun"}));
  EXPECT_EQ(table.offer({Do::Attack, table['b'].id, Slot::Backup}).needs, 6);
  table.rolls({8})["Hicks"].shoots('a', Slot::Backup);
  EXPECT_TRUE(table['a'].is_gone);
  EXPECT_EQ(table["Hicks"].dial(), 5);
}

}  // namespace
}  // namespace aliens::test
