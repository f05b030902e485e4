// The rulebook's worked examples, with the bundled characters and cards.

#include "tests/common/games/aliens/rules/table.hpp"

namespace aliens::test {
namespace {

// Abilities are ours, so they are left out.
Layout example(const Names& map, Name hero, const Names& kit = {}) {
  return {.map = map,
          .heroes = {hero},
          .kits = {{hero, kit}},
          .is_bundled = true,
          .amend = with_abilities(hero, {})};
}

Layout hudson_at_the_range() { return example({"F U . a b c"}, "Hudson", {"M41A pulse rifle"}); }

TEST(Examples, E1_HicksFillsHisSlots) {
  const Names kit{"M41A pulse rifle", "Ithaca 37 shotgun", "M4 helmet", "Body armour"};
  Layout layout = example({"H"}, "Hicks");
  layout.hand = kit;
  layout.hand.insert(layout.hand.end(), kit.begin(), kit.end());
  Table table(layout);
  for (Name card : kit) table["Hicks"].equips(card);
  EXPECT_EQ(table["Hicks"].kit(), kit);
  EXPECT_FALSE(table["Hicks"].can(Do::Equip));
}

TEST(Examples, E2_VasquezRevealsAWeapon) {
  Table table({.map = {"V"}, .deck = {"Smartgun"}, .is_bundled = true});
  EXPECT_EQ(table["Vasquez"].dial(), table["Vasquez"].stat(Stat::Aim) + 1);
  EXPECT_EQ(table["Vasquez"].actions(), 2);
  EXPECT_EQ(table.deck().back(), "Smartgun");
}

TEST(Examples, E3_TheSmartgunCostsThree) {
  Table table(example({"F H . a"}, "Hicks", {"Smartgun"}));
  table["Hicks"].shoots('a');
  EXPECT_EQ(table.exhausted(), 3);
}

TEST(Examples, E4_AHeroRecyclesFromBothPlaces) {
  Layout layout = example({"H"}, "Hicks");
  layout.hand = {"Smartgun"};
  layout.exhausted = {"M4 helmet", "Body armour", "Body armour"};
  Table table(layout);
  Names deck = table.deck();
  table["Hicks"].rests().stops().recycles(2);
  table.picks_card("Smartgun");
  deck.insert(deck.end(), {"M4 helmet", "Body armour", "Smartgun"});
  EXPECT_EQ(table.deck(), deck);
}

TEST(Examples, E5_ADiscardComesOffTheDeck) {
  Layout layout = example({"H"}, "Hicks");
  layout.deck = {"Smartgun"};
  layout.tracker = {{.text = Effect{.verb = Verb::Discard}}};
  EXPECT_EQ(Table(layout).finishes_round().discards(), Names{"Smartgun"});
}

TEST(Examples, E6_HicksResetsHisDial) {
  Layout layout = example({"F H o a"}, "Hicks", {"M41A pulse rifle"});
  layout.tokens = {{'a', 9}};
  layout.rounds = 2;
  Table table(layout);
  table["Hicks"].shoots('a').shoots('a').shoots('a').stops();
  EXPECT_EQ(table["Hicks"].dial(), 4);
  EXPECT_EQ(table.finishes_round()["Hicks"].dial(), 7);
}

TEST(Examples, E7_GormanMovesFour) {
  Table table(example({"G . . . ."}, "Gorman"));
  EXPECT_EQ(table["Gorman"].moves_to("E1").actions(), 1);
}

TEST(Examples, E8_HudsonHits) {
  Table table(hudson_at_the_range());
  EXPECT_EQ(table["Hudson"].dial(), 6);
  table.rolls({4})["Hudson"].shoots('a');
  EXPECT_EQ(table.exhausted(), 1);
  EXPECT_TRUE(table['a'].is_gone);
  EXPECT_EQ(table["Hudson"].dial(), 5);
}

TEST(Examples, E9_HeGoesOnUntilHeMisses) {
  Table table(hudson_at_the_range());
  const Actor hudson = table.rolls({4, 2, 8})["Hudson"].shoots('a');
  EXPECT_EQ(hudson.shoots('b').dial(), 4);
  EXPECT_EQ(hudson.shoots('c').dial(), 3);
  EXPECT_EQ(table.exhausted(), 3);
  EXPECT_EQ(table.which(Happened::Slain), "ab");
  EXPECT_TRUE(hudson.is_asked(Prompt::Act));
  EXPECT_EQ(hudson.actions(), 1);
}

TEST(Examples, E10_VasquezSeesThroughOneDoorButNotTheOther) {
  Table table(example({"c .:. . V a .:b ."}, "Vasquez", {"Smartgun"}));
  EXPECT_EQ(table["Vasquez"].targets(), "ab");
}

TEST(Examples, E11_HicksBarricadesADoor) {
  Table table(example({"H:."}, "Hicks"));
  table.rolls({4})["Hicks"].welds("B1");
  EXPECT_EQ(table.events(Happened::Rolled).at(0).roll.needs, 5);
  EXPECT_EQ(table.field().barricaded.count(), 1);
}

TEST(Examples, E12_HudsonAims) {
  EXPECT_EQ(Table(hudson_at_the_range())["Hudson"].aims().dial(), 7);
}

TEST(Examples, E13_ThreeAliensCloseIn) {
  Table table(example({"b . . U . . . . . . c", "# # # a"}, "Hudson"));
  table.finishes_round();
  EXPECT_EQ(table.which(Happened::EnemyStepped), "bbcccccc");
  EXPECT_EQ(table.which(Happened::Struck), "abc");
}

TEST(Examples, E14_HudsonShootsTwoAndStabsTheThird) {
  Table table(example({"a . U . b", "# # .", "# # .", "# # c"}, "Hudson", {"M41A pulse rifle"}));
  table.rolls({1, 1, 2})["Hudson"].stops().shoots('a').shoots('b').stops();
  EXPECT_EQ(table.which(Happened::Struck), "c");
  EXPECT_EQ(table.which(Happened::Slain), "abc");
  EXPECT_TRUE(table["Hudson"].member().is_standing());
}

TEST(Examples, E15_ABlipOpensADoorOnItsFourthStep) {
  Layout layout =
      example({"H . . . . .:. . . . x", "# # # # # # # # # # .", "y . . . . . . . . . ."}, "Hicks");
  layout.values = {{'x', 3}};
  Table table(layout);
  table.rolls({d6(6)}).finishes_round();
  EXPECT_EQ(table.where(Happened::Spotted), Names{table['x'].path.at(3)});
  EXPECT_EQ(table['x'].tokens, 2);
  EXPECT_EQ(table['x'].path.size(), 6U);
  EXPECT_EQ(table['y'].path.size(), 6U);
}

TEST(Examples, E16_ASwarmKnocksHicksDown) {
  Layout layout = example({"H a"}, "Hicks");
  layout.tokens = {{'a', 2}};
  Table table(layout);
  table.rolls({5}).finishes_round();
  EXPECT_EQ(table.events(Happened::Rolled).at(0).roll.needs, 6);
  EXPECT_TRUE(table["Hicks"].is_down());
}

TEST(Examples, E17_ARerolledShotLowersTheDialOnce) {
  Table table({.map = {"H . a"}, .kits = {{"Hicks", {"Rifle", "Charm"}}}});
  table.rolls({9, 9})["Hicks"].shoots('a').uses(Slot::FirstEquipment);
  EXPECT_EQ(table["Hicks"].dial(), 5);
}

}  // namespace
}  // namespace aliens::test
