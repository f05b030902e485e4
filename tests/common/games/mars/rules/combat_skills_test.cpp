// The skills of section 12 that bear on a shot or a fight.

#include "tests/common/games/mars/rules/table.hpp"

namespace mars::test {
namespace {

Amendment grunts_are(Build build) {
  return with_profile("Grunt", [=](Profile& grunt) { grunt.build = build; });
}

TEST(Skills, M12_0_AMarkersAttackPiercesArmourAsAFiguresDoes) {
  const auto kills = [](bool pierces) {
    const Creature bug{1, {.dice = 3, .needs = Needs{4}, .pierces = pierces}};
    Table table({.figures = {{"Grunt", at(2, 3)}},
                 .deck = {"Mutant Bug"},
                 .amend = with_effect("Mutant Bug", bug)});
    table.finishes_round();
    table.rolls({2, 7});
    table.finishes_round();
    return table["Grunt"].is_dead();
  };
  EXPECT_TRUE(kills(true));
  EXPECT_FALSE(kills(false));
}

TEST(AntiTank, M12_1_AddsTwoDiceAgainstAVehicle) {
  Table table(
      {.figures = {{"Rocket", at(1, 1), kReady, 2}, {"Grunt", at(4, 1)}, {"Freezer", at(1, 4)}},
       .amend = grunts_are(Build::Vehicle)});
  EXPECT_EQ(table["Rocket"].shoots("Grunt").stops().pool(), dice(6, 4));
  EXPECT_EQ(table["Rocket 2"].shoots("Freezer").pool(), dice(4, 4));
}

std::string shot_with(Name shooter, std::size_t successes, Name target) {
  Table table({.figures = {{shooter, at(1, 1)}, {target, at(4, 1), kMortal}}});
  table.rolls(std::vector(successes, 7));
  table[shooter].shoots(target);
  if (table[target].is_dead()) return "dead";
  return table[target].is_rattled() ? "rattled" : "unharmed";
}

TEST(Armour, M12_2_AddsOneSuccessAndRattlesIfThatIsWhatSaves) {
  EXPECT_EQ(shot_with("Trooper", 0, "Grunt"), "unharmed");
  EXPECT_EQ(shot_with("Trooper", 1, "Grunt"), "rattled");
  EXPECT_EQ(shot_with("Trooper", 2, "Grunt"), "dead");
}

TEST(Armour, M12_2_HeavyArmourAddsTwo) {
  EXPECT_EQ(shot_with("Trooper", 2, "General Tor"), "rattled");
  EXPECT_EQ(shot_with("Trooper", 3, "General Tor"), "dead");
}

TEST(Armour, M12_2_IsNoHelpInAFight) {
  Table table({.figures = {{"Trooper", at(1, 1)}, {"General Tor", at(1, 1), kMortal}}});
  table.rolls({7});
  table["Trooper"].fights("General Tor");
  table.martians.dodges();
  EXPECT_TRUE(table["General Tor"].is_dead());
}

TEST(Smite, M12_4_RattlesAnAttackerEvenIfItWins) {
  Table table({.figures = {{"Grunt", at(1, 1)}, {"Edwyn", at(1, 1), kMortal}}});
  table.rolls({7});
  table["Grunt"].fights("Edwyn");
  table.humans.fights_back();
  EXPECT_EQ(table["Edwyn"].pool(), dice(3, 3));
  EXPECT_TRUE(table["Edwyn"].is_dead());
  EXPECT_TRUE(table["Grunt"].is_rattled());
}

TEST(Smite, M12_4_CanKill) {
  Table table({.figures = {{"Grunt", at(1, 1)}, {"Edwyn", at(1, 1)}}});
  table.rolls({2, 2, 2, 3});
  table["Grunt"].fights("Edwyn");
  table.humans.fights_back();
  EXPECT_TRUE(table["Grunt"].is_dead());
}

TEST(Smite, M12_4_DoesNothingInADodgeOrWhileRattledOrWhenAttacking) {
  Table table({.figures = {{"Grunt", at(1, 1)},
                           {"Edwyn", at(1, 1)},
                           {"Grunt", at(5, 5)},
                           {"Buddy", at(5, 5), kRattled}}});
  table["Grunt"].fights("Edwyn");
  table.humans.dodges();
  table["Grunt 2"].fights("Buddy");
  table["Edwyn"].fights("Grunt");
  table.martians.fights_back();
  EXPECT_THAT(table.events(Happened::Rattled), IsEmpty());
}

TEST(Smite, M12_4_HasNoEffectIfBothHaveIt) {
  Table table({.figures = {{"General Tor", at(1, 1)}, {"Edwyn", at(1, 1)}}});
  table["General Tor"].fights("Edwyn");
  table.humans.fights_back();
  EXPECT_THAT(table.field().rattled, IsEmpty());
}

Layout under_the_gun() {
  return {.figures = {{"HMG", at(1, 1)},
                      {"Grunt", at(4, 4), kReady, 2},
                      {"General Tor", at(4, 4)},
                      {"Grunt", at(5, 5)},
                      {"Grunt", at(6, 5)},
                      {"Grunt", at(7, 5)},
                      {"Grunt", at(1, 8)}},
          .solid = {above(at(1, 7))}};
}

TEST(CoveringFire, M12_6_RattlesTheSoldiersOfUpToThreeAdjacentSquaresWithNoRoll) {
  Table table(under_the_gun());
  const Actor gunner = table["HMG"];
  EXPECT_THAT(gunner.squares(Step::Cover), ElementsAre(at(4, 4), at(5, 5), at(6, 5), at(7, 5)));
  EXPECT_THAT(gunner.covers(at(4, 4)).squares(Step::Cover), ElementsAre(at(5, 5)));
  gunner.covers(at(5, 5)).covers(at(6, 5));
  EXPECT_EQ(table.field().rattled.count(), 4);
  EXPECT_FALSE(table["General Tor"].is_rattled());
  EXPECT_THAT(table.events(Happened::Rolled), IsEmpty());
  EXPECT_EQ(table.humans.prompt(), Prompt::Turn);
}

TEST(CoveringFire, M12_6_IsBarredAfterAStepButNotAfterStandingUp) {
  Table table({.figures = {{"HMG", at(1, 1)}, {"HMG", at(1, 1), kRattled}, {"Grunt", at(4, 4)}}});
  EXPECT_THAT(table["HMG"].moves_to(at(2, 1)).squares(Step::Cover), IsEmpty());
  table["HMG"].stops();
  EXPECT_THAT(table["HMG 2"].stands_up().squares(Step::Cover), ElementsAre(at(4, 4)));
}

TEST(DragonSlayer, M12_8_AddsADieAgainstAnOversizedFigure) {
  const auto pool_against = [](Build build) {
    Table table({.figures = {{"Edwyn", at(1, 1)}, {"Grunt", at(1, 1), kRattled}},
                 .amend = grunts_are(build)});
    return table["Edwyn"].fights("Grunt").pool();
  };
  EXPECT_EQ(pool_against(Build::Oversized), dice(4, 3));
  EXPECT_EQ(pool_against(Build::Ordinary), dice(3, 3));
}

TEST(Brave, M12_9_MustBeTheTargetOfAShotOrAFight) {
  Table table({.figures = {{"Grunt", at(1, 1)}, {"Deke", at(2, 1)}, {"Trooper", at(2, 1)}}});
  EXPECT_THAT(table["Grunt"].targets(), ElementsAre("Trooper"));
  table["Grunt"].moves_to(at(2, 1));
  EXPECT_EQ(table.events(Happened::Attacked).at(0).target, table["Trooper"].id());
}

TEST(Brave, M12_9_ShieldsNobodyWhileRattledOrFromAnotherSquare) {
  Table table({.figures = {{"Grunt", at(1, 1)},
                           {"Deke", at(2, 1)},
                           {"Trooper", at(2, 1), kRattled},
                           {"HMG", at(2, 2)}}});
  EXPECT_THAT(table["Grunt"].targets(), ElementsAre("Deke", "HMG", "Trooper"));
}

TEST(Brave, M12_9_AmongSeveralTheirOwnerPicks) {
  Table table(
      {.figures = {
           {"Grunt", at(1, 1)}, {"Deke", at(3, 1)}, {"HMG", at(3, 1)}, {"Trooper", at(3, 1)}}});
  table["Grunt"].shoots(table["Grunt"].targets().at(0));
  EXPECT_THAT(table.humans.figures(Step::Pick), ElementsAre("HMG", "Trooper"));
  table.rolls({7});
  table.humans.picks("Trooper");
  EXPECT_TRUE(table["Trooper"].is_dead());
}

TEST(Freeze, M12_11_RollsAgainstEachFigureBraveOrNotAndMarksTheSurvivors) {
  Table table(
      {.figures = {
           {"Freezer", at(1, 1)}, {"Trooper", at(4, 1)}, {"HMG", at(4, 1)}, {"Deke", at(4, 1)}}});
  table.rolls({7});
  table["Freezer"].shoots("Trooper");
  EXPECT_THAT(table["Freezer"].rolls(), SizeIs(3));
  EXPECT_TRUE(table["Trooper"].is_dead());
  EXPECT_TRUE(table["HMG"].is_marked() && table["Deke"].is_marked());
  EXPECT_THAT(table.events(Happened::NerveRolled), SizeIs(2));
}

TEST(Klutz, M12_13_EachOneFailsButAddsADie) {
  Table table({.figures = {{"Phil", at(1, 1)}, {"Grunt", at(3, 1)}}});
  table.rolls({1, 1, 2, 8, 1, 2, 2, 4, 1, 1, 1});
  const Roll roll = table["Phil"].shoots("Grunt").rolls().at(0);
  EXPECT_THAT(roll.faces, SizeIs(8));
  EXPECT_EQ(roll.successes, 2);
  EXPECT_THAT(table["Grunt"].rolls().at(0).faces, SizeIs(3));
}

TEST(Klutz, M12_13_AppliesToSurviveToo) {
  Table table({.figures = {{"Grunt", at(1, 1)}, {"Phil", at(3, 1), kMortal}}});
  table.rolls({7, 2, 2, 2, 1, 2, 2, 5});
  table["Grunt"].shoots("Phil");
  EXPECT_FALSE(table["Phil"].is_dead());
}

TEST(ArmourPiercing, M12_16_IgnoresBothArmours) {
  EXPECT_EQ(shot_with("Rocket", 1, "Grunt"), "dead");
  EXPECT_EQ(shot_with("Rocket", 1, "General Tor"), "dead");
}

Layout before_ashley() {
  return {.figures = {{"Ashley", at(1, 1)}, {"Grunt", at(3, 1), kReady, 3}, {"Freezer", at(1, 3)}}};
}

TEST(RapidFire, M12_17_CannotAim) {
  Table table(before_ashley());
  EXPECT_THAT(table["Ashley"].targets(Step::Aim), IsEmpty());
}

TEST(RapidFire, M12_17_AKillGivesOneMoreShotIntoThatSquare) {
  Table table(before_ashley());
  table.rolls({7, 7});
  EXPECT_THAT(table["Ashley"].shoots("Grunt").targets(), ElementsAre("Grunt 2", "Grunt 3"));
  table.rolls({7, 7});
  EXPECT_THAT(table["Ashley"].shoots("Grunt 2").targets(), IsEmpty());
  EXPECT_THAT(table.events(Happened::Killed), SizeIs(2));
  EXPECT_THAT(table.events(Happened::NerveRolled), SizeIs(1));
}

TEST(RapidFire, M12_17_SoDoesARattledTargetAndTheShotMayBeDeclined) {
  Table table(before_ashley());
  table.rolls({7});
  EXPECT_THAT(table["Ashley"].shoots("Grunt").targets(), ElementsAre("Grunt 2", "Grunt 3"));
  EXPECT_TRUE(table["Ashley"].stops().can_move_to(at(1, 2)));
}

TEST(RapidFire, M12_17_AMissDoesNot) {
  Table table(before_ashley());
  EXPECT_THAT(table["Ashley"].shoots("Grunt").targets(), IsEmpty());
}

}  // namespace
}  // namespace mars::test
