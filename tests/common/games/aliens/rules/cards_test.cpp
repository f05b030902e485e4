// The bundled endurance cards. Their amounts may be tuned, and so are read from the cards.

#include "tests/common/games/aliens/rules/table.hpp"

namespace aliens::test {
namespace {

// Hudson has no abilities here, and Frost has yet to activate, so the aliens wait.
Layout hudson_with(const Names& kit, const Names& hand = {}, Name row = "F U . a b") {
  return {.map = {row},
          .heroes = {"Hudson"},
          .kits = {{"Hudson", kit}},
          .hand = hand,
          .is_bundled = true,
          .amend = with_abilities("Hudson", {})};
}

Layout drawing(Name hazard, const Names& hand = {}) {
  Layout layout = hudson_with({}, hand, "F U|1 . . . . . . . .");
  layout.deck = {hazard};
  return layout;
}

int hudsons(Stat stat) { return bundled_character("Hudson").hero.stats[stat]; }
int amount_of(Name card) { return bundled_card(card).effect.amount; }
Ability ability_of(Name card) { return bundled_card(card).ability.value_or(Ability{}); }
Weapon attack_of(Name card) { return bundled_card(card).weapon.value_or(Weapon{}); }

// What every event leaves behind: its cost, and itself on top.
void expect_paid_for(const Table& table, Name event) {
  EXPECT_EQ(table.exhausted(), bundled_card(event).cost + 1);
  EXPECT_EQ(table.exhaust_pile().at(0), event);
}

// Its cost to equip and to fire, its range and its hits.
void expect_to_fire_as_printed(Name name, Slot slot) {
  constexpr int kTokens = 10;
  const Weapon printed = attack_of(name);
  const int range = printed.range.value_or(20);
  std::string row = "U ";
  for (int square = 1; square < range; ++square) row += ". ";
  Layout layout = hudson_with({}, {name}, row + "a b");
  layout.tokens = {{'a', kTokens}};
  Table table(layout);

  const Actor hudson = table["Hudson"].equips(name);
  EXPECT_EQ(table.exhausted(), bundled_card(name).cost);
  EXPECT_EQ(hudson.targets(slot), printed.range ? "a" : "ab");
  table.rolls({1});
  hudson.shoots('a', slot);
  EXPECT_EQ(table['a'].tokens, kTokens - printed.hits);
  EXPECT_EQ(table.exhausted(),
            bundled_card(name).cost + printed.attack_cost + (kWeaponSlots.contains(slot) ? 0 : 1));
}

TEST(Weapons, M41APulseRifle_FiresOnFullAutoAndLaunchesGrenades) {
  expect_to_fire_as_printed("M41A pulse rifle", Slot::Primary);
  Table table(hudson_with({"M41A pulse rifle", "M40 grenades"}, {}, "U . a . . . . . . . . . b"));
  EXPECT_EQ(table["Hudson"].targets(Slot::FirstEquipment), "ab");
  EXPECT_TRUE(table["Hudson"].shoots('a').is_asked(Prompt::FullAuto));
}

TEST(Weapons, Smartgun_SteadiesTheAimAndFiresOnFullAutoButIsBulky) {
  expect_to_fire_as_printed("Smartgun", Slot::Primary);
  Table table(hudson_with({"Smartgun"}, {"HK VP70 pistol"}));
  const Actor hudson = table["Hudson"];
  EXPECT_EQ(hudson.dial(), hudsons(Stat::Aim) + bundled_card("Smartgun").bonus[Stat::Aim]);
  EXPECT_FALSE(hudson.can_equip("HK VP70 pistol"));
  EXPECT_TRUE(hudson.shoots('a').is_asked(Prompt::FullAuto));
}

TEST(Weapons, Ithaca37Shotgun_IsABackupThatIsBestAtCloseRange) {
  expect_to_fire_as_printed("Ithaca 37 shotgun", Slot::Backup);
  Table table(hudson_with({"Ithaca 37 shotgun"}, {}, "U a"));
  table.rolls({hudsons(Stat::Aim) + 1})["Hudson"].shoots('a', Slot::Backup);
  EXPECT_TRUE(table['a'].is_gone);
}

TEST(Weapons, HKVP70Pistol_IsABackup) { expect_to_fire_as_printed("HK VP70 pistol", Slot::Backup); }

TEST(Weapons, M240Incinerator_ClearsAGroupButGivesNoDefensiveFire) {
  expect_to_fire_as_printed("M240 incinerator", Slot::Primary);
  Table table(hudson_with({"M240 incinerator"}, {}, "U . a b . c"));
  table["Hudson"].shoots('a').stops();
  EXPECT_EQ(table.which(Happened::Slain), "ab");
  EXPECT_EQ(table.which(Happened::Struck), "c");
}

TEST(Equipment, M40Grenades_ClearAGroupOnce) {
  expect_to_fire_as_printed("M40 grenades", Slot::FirstEquipment);
  Table table(hudson_with({"M40 grenades"}));
  EXPECT_EQ(table["Hudson"].shoots('a', Slot::FirstEquipment).kit(), Names{});
  EXPECT_EQ(table.which(Happened::Slain), "ab");
}

TEST(Equipment, M4Helmet_RerollsADefenceAndNothingElse) {
  Table table(hudson_with({"M4 helmet"}, {}, "$:U a"));
  table.rolls({10, 10, hudsons(Stat::Defense)})["Hudson"].welds("A1").stops();
  table["Hudson"].uses(Slot::FirstEquipment);
  EXPECT_TRUE(table["Hudson"].member().is_standing());
  EXPECT_EQ(table.exhausted(), ability_of("M4 helmet").cost);
}

TEST(Equipment, BodyArmour_SavesARollThatWouldKnockDown) {
  Table table(hudson_with({"Body armour"}, {}, "U a"));
  table.rolls({hudsons(Stat::Defense) + 1}).finishes_round();
  EXPECT_TRUE(table["Hudson"].member().is_standing());
}

TEST(Equipment, HandWelder_PassesATechTestThatWouldFail) {
  Table table(hudson_with({"Hand welder"}, {}, "U:."));
  table.rolls({hudsons(Stat::Tech) + 1})["Hudson"].welds("B1");
  EXPECT_EQ(table.field().barricaded.count(), 1);
}

TEST(Equipment, CombatKnife_HitsBackOnARollThatWouldNot) {
  Table table(hudson_with({"Combat knife"}, {}, "U a"));
  EXPECT_TRUE(table.rolls({hudsons(Stat::Melee) + 1}).finishes_round()['a'].is_gone);
}

TEST(Equipment, MotionTracker_AimsOnceInAnActivationWithoutAnAction) {
  Table table(hudson_with({"Motion tracker"}));
  const Actor hudson = table["Hudson"].uses(Slot::FirstEquipment);
  EXPECT_EQ(hudson.dial(), hudsons(Stat::Aim) + ability_of("Motion tracker").effect.amount);
  EXPECT_EQ(hudson.actions(), 2);
  EXPECT_FALSE(hudson.can(Do::Use));
}

TEST(Equipment, MedicalKit_StandsUpANeighbourForAnAction) {
  Layout layout = hudson_with({"Medical kit"}, {}, "F . U");
  layout.down = {"Frost"};
  Table table(layout);
  EXPECT_FALSE(table["Hudson"].can(Do::Use));
  table["Hudson"].moves_to("B1").uses(Slot::FirstEquipment);
  EXPECT_TRUE(table["Frost"].can(Do::Move));
}

TEST(Equipment, FieldRations_RecycleInTheEndPhase) {
  Layout layout = hudson_with({"Field rations"}, {}, "U");
  layout.exhausted = Names(5, "HK VP70 pistol");
  Table table(layout);
  EXPECT_EQ(table.exhausted(), 5);
  EXPECT_EQ(table.finishes_round().exhausted(), 5 - ability_of("Field rations").effect.amount);
}

TEST(EventCards, SteadyHands_RaisesAnybodysDial) {
  Table table(hudson_with({}, {"Steady hands"}));
  const int before = table["Frost"].dial();
  EXPECT_EQ(table.plays("Steady hands", "Frost")["Frost"].dial(),
            before + amount_of("Steady hands"));
  expect_paid_for(table, "Steady hands");
}

TEST(EventCards, SecondWind_GivesAnotherAction) {
  Table table(hudson_with({}, {"Second wind"}));
  EXPECT_EQ(table["Hudson"].plays("Second wind").actions(), 2 + amount_of("Second wind"));
  expect_paid_for(table, "Second wind");
}

TEST(EventCards, DoubleTime_MovesWithoutAnAction) {
  Table table(hudson_with({}, {"Double time"}, "U . . . . . . . . . ."));
  const Names squares = table["Hudson"].plays("Double time").squares();
  EXPECT_EQ(std::ssize(squares), amount_of("Double time"));
  EXPECT_EQ(table["Hudson"].moves_to(squares.back()).actions(), 2);
  EXPECT_EQ(table["Hudson"].square(), squares.back());
  expect_paid_for(table, "Double time");
}

TEST(EventCards, SnapShot_AttacksAtAnyTime) {
  Table table(hudson_with({"HK VP70 pistol"}, {"Snap shot"}, "U a"));
  table.waits_for(Phase::Aliens).plays("Snap shot", "Hudson")["Hudson"].shoots('a', Slot::Backup);
  EXPECT_TRUE(table['a'].is_gone);
  EXPECT_EQ(table.count(Happened::Struck), 0);
  EXPECT_EQ(table.exhausted(),
            bundled_card("Snap shot").cost + attack_of("HK VP70 pistol").attack_cost + 1);
}

TEST(EventCards, OnYourFeet_StandsAnybodyUpInTimeToAct) {
  Layout layout = hudson_with({}, {"On your feet"});
  layout.down = {"Hudson"};
  Table table(layout);
  EXPECT_FALSE(table.offers({Do::Play, table.card("On your feet"), table["Frost"].id()}));
  EXPECT_TRUE(table["Hudson"].plays("On your feet").can(Do::Move));
  expect_paid_for(table, "On your feet");
}

TEST(EventCards, Scavenge_DrawsForAnAction) {
  Table table(hudson_with({}, {"Scavenge"}));
  EXPECT_EQ(table["Hudson"].plays("Scavenge").actions(), 1);
  EXPECT_EQ(std::ssize(table.hand()), amount_of("Scavenge"));
  expect_paid_for(table, "Scavenge");
}

TEST(EventCards, Regroup_RecyclesForAnAction) {
  Layout layout = hudson_with({}, {"Regroup"});
  layout.exhausted = Names(6, "HK VP70 pistol");
  layout.exhausted.insert(layout.exhausted.end(), 3, "M41A pulse rifle");
  Table table(layout);
  EXPECT_EQ(table["Hudson"].plays("Regroup").actions(), 1);
  EXPECT_EQ(table.amounts(Happened::Recycled), Numbers{amount_of("Regroup")});
}

TEST(EventCards, SecondChance_RerollsAnything) {
  Table table(hudson_with({}, {"Second chance"}, "U:."));
  table.rolls({10, 1})["Hudson"].welds("B1").plays("Second chance");
  EXPECT_EQ(table.field().barricaded.count(), 1);
  expect_paid_for(table, "Second chance");
}

TEST(EventCards, DuckAndRoll_LowersADefenceRoll) {
  Table table(hudson_with({}, {"Duck and roll"}, "U a"));
  table.rolls({10}).waits_for(Prompt::RollWindow).plays("Duck and roll");
  EXPECT_EQ(table.events(Happened::RollChanged).at(0).roll.total(),
            10 - amount_of("Duck and roll"));
  EXPECT_EQ(table["Hudson"].status(), Status::OnBoard);
  expect_paid_for(table, "Duck and roll");
}

TEST(EventCards, CrossedWires_LowersATechTest) {
  Table table(hudson_with({}, {"Crossed wires"}, "U @"));
  table.rolls({hudsons(Stat::Tech) + 1})["Hudson"].works("B1").plays("Crossed wires");
  EXPECT_TRUE(table.field().props[0].is_done);
  expect_paid_for(table, "Crossed wires");
}

TEST(EventCards, SuppressingFire_CostsAnAlienOneActivation) {
  Layout layout = hudson_with({}, {"Suppressing fire"}, "U a");
  layout.rounds = 2;
  Table table(layout);
  table.waits_for(Prompt::Window).plays("Suppressing fire", 'a');
  EXPECT_EQ(table.count(Happened::Struck), 0);
  expect_paid_for(table, "Suppressing fire");
  EXPECT_EQ(table.finishes_round().count(Happened::Struck), 1);
}

TEST(HazardCards, FrayedNerves_LowersTheDial) {
  EXPECT_EQ(Table(drawing("Frayed nerves"))["Hudson"].rests().draws().dial(),
            hudsons(Stat::Aim) - amount_of("Frayed nerves"));
}

TEST(HazardCards, AcidSplash_DiscardsCards) {
  Table table(drawing("Acid splash"));
  table["Hudson"].rests().draws();
  EXPECT_EQ(std::ssize(table.discards()), 1 + amount_of("Acid splash"));
}

TEST(HazardCards, TornPack_DiscardsFromTheHand) {
  Table table(drawing("Torn pack", Names(5, "HK VP70 pistol")));
  table["Hudson"].rests().draws();
  EXPECT_EQ(std::ssize(table.hand()), 5 - amount_of("Torn pack"));
}

TEST(HazardCards, BadFooting_KnocksDownAndSoCostsTheOtherAction) {
  Table table(drawing("Bad footing"));
  EXPECT_TRUE(table["Hudson"].rests().draws().stops().is_down());
  EXPECT_TRUE(table["Frost"].is_asked(Prompt::Act));
}

TEST(HazardCards, JammedMagazine_ExhaustsCards) {
  Table table(drawing("Jammed magazine"));
  table["Hudson"].rests().draws();
  EXPECT_EQ(table.exhausted(), amount_of("Jammed magazine"));
}

TEST(HazardCards, NoiseInTheDucts_BringsBlips) {
  Table table(drawing("Noise in the ducts"));
  table["Hudson"].rests().draws();
  EXPECT_EQ(std::ssize(table.squares_of(Breed::Blip)), amount_of("Noise in the ducts"));
}

}  // namespace
}  // namespace aliens::test
