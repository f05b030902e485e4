// Section 4.

#include "tests/common/games/mars/rules/table.hpp"

namespace mars::test {
namespace {

Layout in_the_open(Conditions trooper = kReady) {
  return {.figures = {{"Trooper", at(4, 4), trooper}, {"Grunt", at(8, 4)}}};
}

Squares around(Square square, int reach) { return within(reach, square).without(square); }

TEST(Activation, M4_1_AFigureMovesUpToTwoAndIsThenSpent) {
  Table table(in_the_open());
  EXPECT_EQ(table["Trooper"].squares(), around(at(4, 4), 2));
  table["Trooper"].moves_to(at(6, 5));
  EXPECT_EQ(table["Trooper"].square(), at(6, 5));
  EXPECT_EQ(table.humans.prompt(), Prompt::Turn);
}

TEST(Activation, M4_1_TheTwoStepsMayBeTakenOneAtATime) {
  Table table(in_the_open());
  table["Trooper"].moves_to(at(5, 4));
  EXPECT_EQ(table["Trooper"].squares(), around(at(5, 4), 1));
  table["Trooper"].moves_to(at(6, 4));
  EXPECT_EQ(table.humans.prompt(), Prompt::Turn);
}

TEST(Activation, M4_1_AStepMayBeFollowedByAShotButNotAnAimedOne) {
  Table table(in_the_open());
  table["Trooper"].moves_to(at(5, 4));
  EXPECT_THAT(table["Trooper"].targets(Step::Aim), IsEmpty());
  table["Trooper"].shoots("Grunt");
  EXPECT_EQ(table.humans.prompt(), Prompt::Turn);
}

TEST(Activation, M4_1_AShotMayBeFollowedByOneStep) {
  Table table(in_the_open());
  table["Trooper"].shoots("Grunt");
  EXPECT_EQ(table["Trooper"].squares(), around(at(4, 4), 1));
  EXPECT_THAT(table["Trooper"].targets(), IsEmpty());
  table["Trooper"].moves_to(at(3, 3));
  EXPECT_EQ(table.humans.prompt(), Prompt::Turn);
}

TEST(Activation, M4_1_AnAimedShotIsTheWholeAction) {
  Table table(in_the_open());
  table["Trooper"].aims_at("Grunt");
  EXPECT_EQ(table.humans.prompt(), Prompt::Turn);
}

TEST(Activation, M4_1_StandingUpLeavesOneStepOrOneShot) {
  Table table(in_the_open(kRattled));
  table["Trooper"].stands_up();
  EXPECT_EQ(table["Trooper"].squares(), around(at(4, 4), 1));
  EXPECT_THAT(table["Trooper"].targets(Step::Aim), IsEmpty());
  table["Trooper"].shoots("Grunt");
  EXPECT_EQ(table.humans.prompt(), Prompt::Turn);
}

TEST(Activation, M4_1_AFigureMayDoNothing) {
  Table table(in_the_open());
  table["Trooper"].stops();
  EXPECT_TRUE(table["Trooper"].is_marked());
}

TEST(Pinning, M4_2_AFigureWithAnEnemyMustFight) {
  Table table({.figures = {{"Trooper", at(4, 4)}, {"Grunt", at(4, 4)}}});
  EXPECT_THAT(table["Trooper"].options(),
              ElementsAre(Option(Step::Fight, table["Grunt"].id()), Step::Back));
}

TEST(Pinning, M4_2_ARattledOneMustStandUpAndThenFight) {
  Table table({.figures = {{"Trooper", at(4, 4), kRattled}, {"Grunt", at(4, 4)}}});
  EXPECT_THAT(table["Trooper"].options(), ElementsAre(Step::StandUp, Step::Back));
  table["Trooper"].stands_up();
  EXPECT_THAT(table["Trooper"].options(), ElementsAre(Option(Step::Fight, table["Grunt"].id())));
}

TEST(Pinning, M4_2_ARattledEnemyPinsNobody) {
  Table table({.figures = {{"Trooper", at(4, 4)}, {"Grunt", at(4, 4), kRattled}}});
  EXPECT_EQ(table["Trooper"].squares(), around(at(4, 4), 2));
  EXPECT_THAT(table["Trooper"].targets(Step::Fight), ElementsAre("Grunt"));
  EXPECT_TRUE(table["Trooper"].can(Step::Done));
}

// From (4,4), for a figure with one step left.
Squares steps_among(const std::vector<Spot>& solid, const std::vector<Spot>& low = {}) {
  Table table({.figures = {{"Trooper", at(4, 4), kRattled}}, .solid = solid, .low = low});
  return table["Trooper"].stands_up().squares();
}

TEST(Steps, M4_3_ASolidWallStopsAStraightStepFromEitherSide) {
  const Squares all = around(at(4, 4), 1);
  EXPECT_EQ(steps_among({right_of(at(4, 4))}), all.without(at(5, 4)));
  EXPECT_EQ(steps_among({right_of(at(3, 4))}), all.without(at(3, 4)));
  EXPECT_EQ(steps_among({above(at(4, 4))}), all.without(at(4, 5)));
  EXPECT_EQ(steps_among({above(at(4, 3))}), all.without(at(4, 3)));
}

TEST(Steps, M4_3_LowWallsNeverHinder) {
  EXPECT_EQ(steps_among({}, {right_of(at(4, 4)), above(at(4, 4))}), around(at(4, 4), 1));
}

TEST(Steps, M4_3_AMoveCannotPassThroughAFullSquare) {
  Table table({.figures = {{"Deke", at(1, 1)},
                           {"Trooper", at(2, 1), kReady, 6},
                           {"Trooper", at(2, 2), kReady, 6}}});
  EXPECT_EQ(table["Deke"].squares(), (Squares{at(1, 2), at(1, 3), at(2, 3)}));
}

TEST(Steps, M4_4_ADiagonalStepFailsOnlyIfBothWaysRoundAreWalled) {
  const std::array by_the_right{right_of(at(4, 4)), above(at(5, 4))};
  const std::array by_the_top{above(at(4, 4)), right_of(at(4, 5))};
  for (const Spot one : by_the_right) {
    for (const Spot other : by_the_top) EXPECT_FALSE(steps_among({one, other}).contains(at(5, 5)));
  }
  EXPECT_TRUE(steps_among({by_the_right[0], by_the_right[1]}).contains(at(5, 5)));
  EXPECT_TRUE(steps_among({by_the_top[0], by_the_top[1]}).contains(at(5, 5)));
}

TEST(Steps, M4_5_SteppingInWithEvenARattledEnemyForcesAFightThatEndsTheAction) {
  Table table({.figures = {{"Trooper", at(4, 4)}, {"Grunt", at(5, 4), kRattled}}});
  table["Trooper"].moves_to(at(5, 4));
  EXPECT_THAT(table.events(Happened::Attacked), SizeIs(1));
  EXPECT_EQ(table.humans.prompt(), Prompt::Turn);
}

TEST(Steps, M4_5_NoMovePassesThroughAnEnemy) {
  Table table({.figures = {{"Trooper", at(1, 1)}, {"Grunt", at(2, 2), kRattled}}});
  EXPECT_FALSE(table["Trooper"].can_move_to(at(3, 3)));
  table["Trooper"].moves_to(at(3, 2));
  EXPECT_EQ(table.events(Happened::Moved).at(0).square, at(2, 1));
}

TEST(Steps, M4_5_AWonFightLeavesNoStep) {
  Table table({.figures = {{"Trooper", at(4, 4)}, {"Grunt", at(4, 4), kRattled}}});
  table.rolls({7});
  table["Trooper"].fights("Grunt");
  EXPECT_TRUE(table["Grunt"].is_dead());
  EXPECT_EQ(table.humans.prompt(), Prompt::Turn);
}

TEST(Edges, M4_6_TheEdgeIsImpassable) {
  Table table({.figures = {{"Trooper", at(8, 1)}}});
  EXPECT_EQ(table["Trooper"].squares(), around(at(8, 1), 2));
  EXPECT_FALSE(table["Trooper"].can(Step::Exit));
}

Layout with_an_exit(const std::vector<Placed>& figures) {
  return {.figures = figures, .amend = [](Content& content) {
            content.scenarios[0].leavers = {profile_named("Trooper")};
            content.scenarios[0].exit_points[at(1, 1)] = 1;
          }};
}

TEST(Edges, M4_6_AnExitIsOneMoreSquare) {
  Table table(with_an_exit({{"Trooper", at(1, 2)}, {"Trooper", at(1, 3)}}));
  table["Trooper"].moves_to(at(1, 1)).exits();
  EXPECT_FALSE(table["Trooper 2"].moves_to(at(1, 1)).can(Step::Exit));
  table.finishes_round();
  EXPECT_EQ(table["Trooper"].whereabouts(), Whereabouts::Gone);
}

TEST(Edges, M4_6_APinnedFigureCannotExit) {
  Table table(with_an_exit({{"Trooper", at(1, 1)}, {"Grunt", at(1, 1)}}));
  EXPECT_FALSE(table["Trooper"].can(Step::Exit));
}

TEST(Steps, M4_7_NoStepStaysInsideASquare) {
  Table table(in_the_open());
  EXPECT_FALSE(table["Trooper"].can_move_to(at(4, 4)));
}

}  // namespace
}  // namespace mars::test
