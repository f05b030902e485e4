// Both sides of the bundled character cards. Their numbers may be tuned, and so are read from them.

#include "tests/common/games/aliens/rules/table.hpp"

namespace aliens::test {
namespace {

enum class Face : std::uint8_t { Hero, Grunt };

Layout hero(Name row, Name name, const Names& kit = {}) {
  return {.map = {row}, .heroes = {name}, .kits = {{name, kit}}, .is_bundled = true};
}

Layout weary(Name row, Name name) {
  Layout layout = hero(row, name);
  layout.exhausted = Names(6, "HK VP70 pistol");
  return layout;
}

Ability ability_of(Name name, std::size_t index) {
  return bundled_character(name).hero.abilities.at(index);
}

// With an alien beside it and a corridor before it. A grunt's player has a hero out of the way.
Layout on_trial(Name name, char letter, Face face) {
  const bool is_frost = name == "Frost";
  const std::string other = is_frost ? "Hudson" : "Frost";
  const std::string player = face == Face::Hero ? name : other;
  return {
      .map = {std::string("a:") + letter + " . . . . . . . . . . . . .|" + (is_frost ? 'U' : 'F')},
      .heroes = {player},
      .is_bundled = true,
      .amend = with_abilities(player, {})};
}

void expect_its_stats(Name name, char letter, Face face) {
  const Character& card = bundled_character(name);
  const Stats& printed = (face == Face::Hero ? card.hero : card.grunt).stats;
  for (const int die : {std::max(1, printed[Stat::Melee]), printed[Stat::Melee] + 1}) {
    Table table(on_trial(name, letter, face));
    if (face == Face::Grunt) table.is_done();
    EXPECT_EQ(std::ssize(table[name].squares()), printed[Stat::Speed]);
    EXPECT_EQ(table[name].dial(), printed[Stat::Aim]);
    EXPECT_EQ(table.offer({Do::SealDoor, DoorId{0}}).needs, printed[Stat::Tech]);
    table.rolls({die}).finishes_round();
    EXPECT_EQ(table.events(Happened::Rolled).at(0).roll.needs, printed[Stat::Defense]);
    EXPECT_EQ(table['a'].is_gone, die <= printed[Stat::Melee]);
    EXPECT_EQ(table.count(Happened::AbilityUsed), 0);
  }
}

// What one attack with it exhausts.
int cost_of_firing(Layout layout, Name name, Name weapon) {
  layout.kits = {{name, {weapon}}};
  layout.amend = with_abilities(layout.heroes[0], {});
  Table table(layout);
  if (layout.heroes[0] != name) table.is_done();
  table.rolls({10})[name].shoots('a');
  return table.exhausted();
}

void expect_a_discount(Name name, Name row, Name weapon) {
  const int full = bundled_card(weapon).weapon.value_or(Weapon{}).attack_cost;
  const Discount discount = bundled_character(name).hero.discount.value_or(Discount{});
  EXPECT_EQ(cost_of_firing(hero(row, "Gorman"), name, weapon), full);
  EXPECT_EQ(cost_of_firing(hero(row, name), name, weapon), full - discount.amount);
  EXPECT_EQ(cost_of_firing(hero(row, name), name, "M41A pulse rifle"), 1);
}

TEST(Heroes, RipleyHero_RecyclesAfterActingAndRerollsHerDefence) {
  expect_its_stats("Ripley", 'R', Face::Hero);
  Table table(weary("R a", "Ripley"));
  table.rolls({10, 1})["Ripley"].stops();
  const int left = 6 - ability_of("Ripley", 0).effect.amount;
  EXPECT_EQ(table.exhausted(), left);
  EXPECT_TRUE(table["Ripley"].uses(Slot::SecondAbility).member().is_standing());
  EXPECT_EQ(table.exhausted(), left + ability_of("Ripley", 1).cost);
}

TEST(Heroes, NewtHero_RestsWellAndMayDashAfterActing) {
  expect_its_stats("Newt", 'N', Face::Hero);
  Layout layout = weary("R|N . . . . . . . . .", "Ripley");
  layout.exhausted.insert(layout.exhausted.end(), 6, "M41A pulse rifle");
  Table table(layout);
  const Actor newt = table["Newt"].rests().stops();
  newt.recycles(3 + bundled_character("Newt").hero.rest_bonus).stops().uses(Slot::FirstAbility);
  EXPECT_EQ(std::ssize(newt.squares()), ability_of("Newt", 0).effect.amount);
  EXPECT_EQ(newt.moves_to("C1").square(), "C1");
}

TEST(Heroes, HicksHero_TakesAFreeShotAndRecyclesInTheEndPhase) {
  expect_its_stats("Hicks", 'H', Face::Hero);
  Table table(hero("H o a b", "Hicks", {"M41A pulse rifle"}));
  const Actor hicks = table["Hicks"].uses(Slot::FirstAbility).shoots('a').stops();
  const int spent = ability_of("Hicks", 0).cost + 1;
  EXPECT_EQ(table.exhausted(), spent);
  EXPECT_EQ(hicks.actions(), 2);
  EXPECT_FALSE(hicks.can(Do::Use));
  EXPECT_EQ(table.finishes_round().exhausted(),
            std::max(0, spent - ability_of("Hicks", 1).effect.amount));
}

TEST(Heroes, HudsonHero_ActsAgainOnRevealingAnEventAndRerollsHisShots) {
  expect_its_stats("Hudson", 'U', Face::Hero);
  Layout layout = hero("U o a", "Hudson", {"M41A pulse rifle"});
  EXPECT_EQ(Table(layout)["Hudson"].actions(), 2);
  layout.deck = {"Scavenge"};
  Table table(layout);
  EXPECT_EQ(table["Hudson"].actions(), 2 + ability_of("Hudson", 0).effect.amount);
  table.rolls({10, 1})["Hudson"].shoots('a').uses(Slot::SecondAbility);
  EXPECT_TRUE(table['a'].is_gone);
}

TEST(Heroes, VasquezHero_MustRevealToAimAndFiresTheSmartgunForTwo) {
  expect_its_stats("Vasquez", 'V', Face::Hero);
  expect_a_discount("Vasquez", "G V o a", "Smartgun");
  EXPECT_EQ(cost_of_firing(hero("V o a", "Vasquez"), "Vasquez", "Smartgun"), 2);
  Layout layout = hero("V", "Vasquez");
  layout.deck = {"Body armour"};
  const Table table(layout);
  EXPECT_EQ(table.count(Happened::Revealed), 1);
  EXPECT_EQ(table.count(Happened::Aimed), 0);
}

TEST(Heroes, GormanHero_MayDrawBeforeActingAndRecyclesAfter) {
  expect_its_stats("Gorman", 'G', Face::Hero);
  Table table(weary("G", "Gorman"));
  EXPECT_TRUE(table.offers(Do::Done));
  table["Gorman"].uses(Slot::FirstAbility).stops();
  EXPECT_EQ(std::ssize(table.hand()), ability_of("Gorman", 0).effect.amount);
  EXPECT_EQ(table.exhausted(), 6 - ability_of("Gorman", 1).effect.amount);
}

TEST(Heroes, FrostHero_BurnsCheaplyAndMayShootAfterActing) {
  expect_its_stats("Frost", 'F', Face::Hero);
  expect_a_discount("Frost", "G F o a", "M240 incinerator");
  Table table(hero("F o a", "Frost", {"M240 incinerator"}));
  table["Frost"].aims().aims().uses(Slot::FirstAbility).shoots('a');
  EXPECT_TRUE(table['a'].is_gone);
}

TEST(Grunts, RipleyGrunt_HasOnlyHerStats) { expect_its_stats("Ripley", 'R', Face::Grunt); }
TEST(Grunts, HicksGrunt_HasOnlyHisStats) { expect_its_stats("Hicks", 'H', Face::Grunt); }
TEST(Grunts, HudsonGrunt_HasOnlyHisStats) { expect_its_stats("Hudson", 'U', Face::Grunt); }
TEST(Grunts, VasquezGrunt_HasOnlyHerStats) { expect_its_stats("Vasquez", 'V', Face::Grunt); }
TEST(Grunts, GormanGrunt_HasOnlyHisStats) { expect_its_stats("Gorman", 'G', Face::Grunt); }
TEST(Grunts, FrostGrunt_HasOnlyHisStats) { expect_its_stats("Frost", 'F', Face::Grunt); }

TEST(Grunts, NewtGrunt_StillRestsWell) {
  expect_its_stats("Newt", 'N', Face::Grunt);
  Table table(weary("V N", "Vasquez"));
  table["Vasquez"].stops();
  table["Newt"].rests();
  EXPECT_EQ(table.options().front().amount(), 3 + bundled_character("Newt").grunt.rest_bonus);
}

}  // namespace
}  // namespace aliens::test
