// Section 5.

#include "tests/common/games/mars/rules/table.hpp"

namespace mars::test {
namespace {

Layout face_to_face() { return {.figures = {{"Trooper", at(4, 4)}, {"Grunt", at(4, 4)}}}; }

TEST(Fighting, M5_1_EachRollsThreeDice) {
  Table table(face_to_face());
  table["Trooper"].fights("Grunt");
  table.martians.fights_back();
  EXPECT_EQ(table["Trooper"].pool(), dice(3, 4));
  EXPECT_EQ(table["Grunt"].pool(), dice(3, 5));
}

TEST(Fighting, M5_1_AnyNumberOfFriendsAddsOneDieRattledOrNot) {
  Table table(
      {.figures = {
           {"Trooper", at(4, 4), kReady, 3}, {"Grunt", at(4, 4)}, {"Grunt", at(4, 4), kRattled}}});
  table["Trooper"].fights("Grunt");
  table.martians.dodges();
  EXPECT_EQ(table["Trooper"].pool(), dice(4, 4));
  EXPECT_EQ(table["Grunt"].pool(), dice(4, 6));
}

TEST(Fighting, M5_1_AnAttackerThatMovesInPicksItsEnemyAndAddsADie) {
  Table table({.figures = {{"Trooper", at(2, 4)}, {"Grunt", at(4, 4)}, {"Freezer", at(4, 4)}}});
  table["Trooper"].moves_to(at(4, 4));
  EXPECT_THAT(table["Trooper"].targets(Step::Fight), ElementsAre("Freezer", "Grunt"));
  table["Trooper"].fights("Freezer");
  table.martians.dodges();
  EXPECT_EQ(table["Trooper"].pool(), dice(4, 4));
  EXPECT_THAT(table["Grunt"].rolls(), IsEmpty());
}

TEST(Fighting, M5_2_TheDefenderChoosesAfterCards) {
  Layout layout = face_to_face();
  layout.hands = {"Haymaker", "Cruel Glee"};
  Table table(layout);
  table["Trooper"].fights("Grunt");
  table.humans.plays_no_card();
  table.martians.plays_no_card();
  EXPECT_THAT(table.martians.options(), ElementsAre(Step::Dodge, Step::FightBack));
}

TEST(Fighting, M5_2_ARattledDefenderMustDodge) {
  Table table({.figures = {{"Trooper", at(4, 4)}, {"Grunt", at(4, 4), kRattled}}});
  table["Trooper"].fights("Grunt");
  EXPECT_EQ(table["Grunt"].pool(), dice(3, 6));
}

Names dead_after(Step defence, const std::vector<int>& faces) {
  Table table(face_to_face());
  table.rolls(faces);
  table["Trooper"].fights("Grunt");
  table.martians.chooses(defence);
  Names dead;
  for (const FigureId id : table.field().those[Whereabouts::Dead])
    dead.push_back(table.name_of(id));
  return dead;
}

TEST(Fighting, M5_3_MoreSuccessesOnFightKillWhoeverAttacked) {
  EXPECT_THAT(dead_after(Step::FightBack, {4, 4, 3, 5, 4, 4}), ElementsAre("Grunt"));
  EXPECT_THAT(dead_after(Step::Dodge, {4, 4, 3, 6, 5, 5}), ElementsAre("Grunt"));
  EXPECT_THAT(dead_after(Step::FightBack, {4, 3, 3, 5, 5, 4}), ElementsAre("Trooper"));
}

TEST(Fighting, M5_3_ATieOrAWinningDodgeDoesNothing) {
  EXPECT_THAT(dead_after(Step::FightBack, {4, 4, 3, 5, 5, 4}), IsEmpty());
  EXPECT_THAT(dead_after(Step::Dodge, {4, 3, 3, 6, 6, 6}), IsEmpty());
}

TEST(Fighting, M5_4_AFigureWithNoFightValueOnlyDodgesAndStaysPinned) {
  Layout layout = face_to_face();
  layout.amend = with_profile("Grunt", [](Profile& grunt) { grunt.fight.reset(); });
  Table table(layout);
  table["Trooper"].fights("Grunt");
  EXPECT_EQ(table["Grunt"].pool(), dice(3, 6));
  table.humans.ends_turn();
  EXPECT_THAT(table["Grunt"].options(), ElementsAre(Step::Done, Step::Back));
}

}  // namespace
}  // namespace mars::test
