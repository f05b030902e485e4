// Section 11.

#include "tests/common/games/mars/rules/table.hpp"

namespace mars::test {
namespace {

Layout deke_and_a_grunt(Square grunt = at(8, 4)) {
  return {.figures = {{"Deke", at(4, 4)}, {"Grunt", grunt}}};
}

TEST(Heroics, M11_1_PointsStartFull) {
  Table table(NewGame{.scenario = 3});
  table.sets_up();
  EXPECT_EQ(table["Deke"].heroic_points(), 3);
  EXPECT_EQ(table["Commander"].heroic_points(), 2);
}

TEST(Heroics, M11_1_PointsDoNotComeBack) {
  Table table(deke_and_a_grunt());
  table["Deke"].buys_an_action().moves_to(at(4, 5));
  table.finishes_round();
  EXPECT_EQ(table["Deke"].heroic_points(), 2);
}

TEST(Heroics, M11_2_APointIsSpentInsteadOfDyingAndNobodyIsRattled) {
  Table table({.figures = {{"Grunt", at(1, 1)}, {"Deke", at(3, 1)}, {"Eva", at(3, 1)}}});
  table.rolls({7, 7, 7, 7});
  table["Grunt"].shoots("Deke");
  EXPECT_EQ(table["Deke"].heroic_points(), 2);
  EXPECT_FALSE(table["Deke"].is_dead());
  EXPECT_THAT(table.field().rattled, IsEmpty());
}

TEST(Heroics, M11_2_AnAttackerWhoLosesAFightIsSavedToo) {
  Table table(deke_and_a_grunt(at(4, 4)));
  table.rolls({2, 2, 2, 7});
  table["Deke"].fights("Grunt");
  table.martians.fights_back();
  EXPECT_EQ(table["Deke"].heroic_points(), 2);
  EXPECT_FALSE(table["Deke"].is_dead());
}

TEST(Heroics, M11_2_WithNoPointsAHeroDies) {
  Table table({.figures = {{"Grunt", at(1, 1)}, {"Deke", at(3, 1), kMortal}}});
  table.rolls({7});
  table["Grunt"].shoots("Deke");
  EXPECT_TRUE(table["Deke"].is_dead());
}

TEST(Heroics, M11_3_AnExtraActionIsOneStepOrAnUnaimedShot) {
  Table table(deke_and_a_grunt());
  table["Deke"].buys_an_action();
  EXPECT_EQ(table["Deke"].squares(), within(1, at(4, 4)).without(at(4, 4)));
  EXPECT_THAT(table["Deke"].targets(Step::Aim), IsEmpty());
  EXPECT_THAT(table["Deke"].targets(), ElementsAre("Grunt"));
  EXPECT_EQ(table["Deke"].heroic_points(), 2);
}

TEST(Heroics, M11_3_ItMayComeBeforeTheWholeNormalAction) {
  Table table(deke_and_a_grunt());
  table["Deke"].buys_an_action().moves_to(at(5, 4)).aims_at("Grunt");
  EXPECT_EQ(table["Deke"].pool(), dice(5, 3));
  EXPECT_EQ(table.humans.prompt(), Prompt::Turn);
}

TEST(Heroics, M11_3_ItMayComeAfterIt) {
  Table table(deke_and_a_grunt());
  table["Deke"].moves_to(at(6, 4)).buys_an_action().shoots("Grunt");
  EXPECT_THAT(table["Deke"].rolls(), SizeIs(1));
  EXPECT_EQ(table.humans.prompt(), Prompt::Turn);
}

TEST(Heroics, M11_3_ItNeverComesInsideIt) {
  Table table(deke_and_a_grunt());
  table["Deke"].shoots("Grunt").buys_an_action().shoots("Grunt");
  EXPECT_THAT(table["Deke"].squares(), IsEmpty());
}

TEST(Heroics, M11_3_AFightInTheExtraActionDoesNotCancelTheNormalOne) {
  Table table(deke_and_a_grunt(at(5, 4)));
  table["Deke"].buys_an_action().moves_to(at(5, 4));
  table.martians.dodges();
  EXPECT_FALSE(table["Deke"].can(Step::Done));
  table["Deke"].fights("Grunt");
  table.martians.dodges();
  EXPECT_EQ(table["Deke"].rolls().at(0).pool, dice(4, 4));
  EXPECT_EQ(table["Deke"].rolls().at(1).pool, dice(3, 4));
}

TEST(Heroics, M11_3_NorTheOtherWayRound) {
  Table table(deke_and_a_grunt(at(4, 4)));
  table["Deke"].fights("Grunt");
  table.martians.dodges();
  EXPECT_THAT(table["Deke"].buys_an_action().targets(Step::Fight), ElementsAre("Grunt"));
}

TEST(Heroics, M11_4_AStarredSkillCostsAPoint) {
  Table table({.figures = {{"Sergeant", at(1, 1), kMortal}, {"Sergeant", at(1, 1)}}});
  EXPECT_FALSE(table["Sergeant"].can_use(Skill::FollowMe));
  table["Sergeant 2"].uses(Skill::FollowMe);
  EXPECT_EQ(table["Sergeant 2"].heroic_points(), 1);
}

TEST(Heroics, M11_5_AFigureSpendsOnePointInATurn) {
  Table table({.figures = {{"Sergeant", at(1, 1)}, {"Deke", at(1, 1)}, {"Trooper", at(1, 1)}}});
  table["Sergeant"].buys_an_action().moves_to(at(1, 2));
  EXPECT_FALSE(table["Sergeant"].can(Step::Heroic));
  EXPECT_FALSE(table["Sergeant"].can_use(Skill::FollowMe));
  table["Sergeant"].stops();
  EXPECT_TRUE(table["Deke"].can(Step::Heroic));
}

TEST(Heroics, M11_5_SavesAreNotLimited) {
  Table table({.figures = {{"Grunt", at(1, 1), kReady, 2}, {"Deke", at(3, 1)}}});
  for (const char* grunt : {"Grunt", "Grunt 2"}) {
    table.rolls({7});
    table[grunt].aims_at("Deke");
  }
  EXPECT_EQ(table["Deke"].heroic_points(), 1);
}

}  // namespace
}  // namespace mars::test
