// Sections 6 and 7, but for the geometry of sight.

#include "tests/common/games/mars/rules/table.hpp"

namespace mars::test {
namespace {

TEST(Shooting, M6_1_TheTargetIsAnEnemyInRangeAndNotBlocked) {
  Table table({.figures = {{"Grunt", at(1, 1)},
                           {"Freezer", at(2, 2)},
                           {"Deke", at(5, 5)},
                           {"Eva", at(6, 3)},
                           {"Troy", at(1, 3)}},
               .solid = {above(at(1, 2))}});
  EXPECT_THAT(table["Grunt"].targets(), ElementsAre("Deke"));
}

TEST(Shooting, M6_1_NobodyShootsIntoASquareThatHoldsBothSides) {
  Table table(
      {.figures = {{"Grunt", at(1, 1)}, {"Deke", at(3, 1)}, {"Grunt", at(3, 1), kRattled}}});
  EXPECT_THAT(table["Grunt"].targets(), IsEmpty());
}

TEST(Shooting, M6_1_NobodyShootsOutOfOne) {
  Table table({.figures = {{"Grunt", at(1, 1)}, {"Eva", at(1, 1), kRattled}, {"Deke", at(3, 1)}}});
  EXPECT_THAT(table["Grunt"].targets(), IsEmpty());
}

TEST(Shooting, M6_2_ThreeDiceInPartialViewFourInClearAndOneMoreForAiming) {
  const auto pool_for = [](Step shot, Squares scenery) {
    Table table({.figures = {{"Grunt", at(1, 1)}, {"Trooper", at(4, 1)}}, .scenery = scenery});
    table["Grunt"].does({shot, table["Trooper"].id()});
    EXPECT_EQ(table["Trooper"].pool(), dice(3, 6));
    return table["Grunt"].pool();
  };
  EXPECT_EQ(pool_for(Step::Shoot, {at(2, 1)}), dice(3, 4));
  EXPECT_EQ(pool_for(Step::Shoot, {}), dice(4, 4));
  EXPECT_EQ(pool_for(Step::Aim, {at(2, 1)}), dice(4, 4));
  EXPECT_EQ(pool_for(Step::Aim, {}), dice(5, 4));
}

TEST(Shooting, M6_2_OnlyStrictlyMoreSuccessesKill) {
  Table table({.figures = {{"Grunt", at(1, 1), kReady, 2}, {"Trooper", at(4, 1)}}});
  table.rolls({4, 4, 3, 3, 6, 6, 5});
  table["Grunt"].shoots("Trooper").stops();
  EXPECT_FALSE(table["Trooper"].is_dead() || table["Trooper"].is_rattled());
  table.rolls({4, 4, 4, 3, 6, 6, 5});
  table["Grunt 2"].shoots("Trooper");
  EXPECT_TRUE(table["Trooper"].is_dead());
}

TEST(Shooting, M6_3_ACardStatesItsDiceAndEachTargetRollsSurvive) {
  Table table({.figures = {{"Grunt", at(1, 1)}, {"Trooper", at(4, 1)}, {"Deke", at(4, 1)}},
               .hands = {"Shrink Ray"},
               .amend = with_effect("Shrink Ray", Strike{Accuracy::Aimed, {}, 7, Needs{3}})});
  table.martians.plays("Shrink Ray").points_at(at(4, 1));
  EXPECT_EQ(table.events(Happened::Struck).at(0).roll.pool, dice(7, 3));
  EXPECT_EQ(table["Trooper"].pool(), dice(3, 6));
  EXPECT_EQ(table["Deke"].pool(), dice(3, 3));
}

TEST(Shooting, M6_4_FiguresInBetweenGiveCoverButNeverBlock) {
  Table table({.figures = {{"Grunt", at(1, 1)},
                           {"Grunt", at(2, 1), kReady, 6},
                           {"Trooper", at(3, 1), kReady, 6},
                           {"Deke", at(4, 1)}}});
  table["Grunt"].shoots("Deke");
  EXPECT_EQ(table["Grunt"].pool(), dice(3, 4));
}

TEST(Rattled, M7_1_EachSurvivorInTheSquareRollsHeroesIncluded) {
  Table table({.figures = {{"Grunt", at(1, 1)},
                           {"Trooper", at(4, 1)},
                           {"Deke", at(4, 1)},
                           {"Eva", at(4, 1)},
                           {"Troy", at(4, 2)}}});
  table.rolls({7, 2, 2, 2, 2, 2, 2, 4, 5});
  table["Grunt"].shoots("Trooper");
  EXPECT_THAT(table.field().rattled, ElementsAre(table["Deke"].id()));
}

TEST(Rattled, M7_1_NobodyRollsAfterAMissOrAFight) {
  Table table({.figures = {{"Trooper", at(3, 1)}, {"Grunt", at(4, 1), kReady, 2}}});
  table["Trooper"].shoots("Grunt").moves_to(at(4, 1)).fights("Grunt");
  table.rolls({7});
  table.martians.dodges();
  EXPECT_TRUE(table["Grunt"].is_dead());
  EXPECT_THAT(table.events(Happened::NerveRolled), IsEmpty());
}

TEST(Rattled, M7_1_ACardThatKillsTwoCausesOneRollAtItsEnd) {
  Table table(
      {.figures = {{"Grunt", at(1, 1)}, {"Deke", at(4, 1)}, {"Trooper", at(4, 1), kReady, 2}},
       .hands = {"Shrink Ray"}});
  table.rolls({7});
  table.martians.plays("Shrink Ray").points_at(at(4, 1));
  EXPECT_THAT(table.events(Happened::Killed), SizeIs(2));
  EXPECT_THAT(table.events(Happened::NerveRolled), SizeIs(1));
  EXPECT_TRUE(table["Deke"].is_rattled());
}

TEST(Rattled, M7_2_AFigureCanOnlyStandUpHoweverManyRoundsPass) {
  Table table({.figures = {{"Deke", at(1, 1), kRattled}, {"Grunt", at(3, 1)}}});
  table.finishes_round();
  EXPECT_THAT(table["Deke"].options(), ElementsAre(Step::StandUp, Step::Done, Step::Back));
  table["Deke"].stands_up();
  EXPECT_FALSE(table["Deke"].is_rattled());
}

}  // namespace
}  // namespace mars::test
