// Section 14. Every kill scores 1 in scenario 8.

#include "tests/common/games/mars/rules/table.hpp"

namespace mars::test {
namespace {

std::optional<Result> after_a_kill_from(int points) {
  Table table({.scenario = 8,
               .figures = {{"Grunt", at(1, 1)}, {"Trooper", at(3, 1)}},
               .martian_points = points});
  table.rolls({7});
  table["Grunt"].shoots("Trooper");
  return table.result();
}

TEST(Winning, M14_1_EightPointsWinAtOnce) {
  EXPECT_EQ(after_a_kill_from(6), std::nullopt);
  EXPECT_EQ(after_a_kill_from(7), (Result{Ending::Points, Martians}));
}

// The Humans shoot a card into a square that holds these Troopers and a Grunt, and kill them all.
std::optional<Result> after_a_massacre(Layout layout, int troopers = 1) {
  layout.figures = {{"Trooper", at(4, 4), kReady, troopers}, {"Grunt", at(4, 4)}};
  layout.hands = {"Rooftop Marksman"};
  Table table(layout);
  table.rolls({7, 7});
  table.humans.plays("Rooftop Marksman").points_at(at(4, 4));
  return table.result();
}

TEST(Winning, M14_2_IfBothGetThereTheHigherTotalWinsAndThenTheSideWhoseTurnItIs) {
  const Layout close{.scenario = 8, .martian_points = 7, .human_points = 7};
  EXPECT_EQ(after_a_massacre(close, 2), (Result{Ending::Points, Martians}));
  EXPECT_EQ(after_a_massacre(close, 1), (Result{Ending::Points, Humans}));
}

TEST(Winning, M14_2_BetweenTurnsItIsTheSideThatIsDrawing) {
  Table table({.scenario = 8,
               .figures = {{"Trooper", at(2, 2), kMarked}, {"Grunt", at(2, 2), kMarked}},
               .hands = {"Sprint", "Sprint", "Haymaker", "Haymaker"},
               .deck = {"Flying Car"},
               .martian_points = 7,
               .human_points = 7});
  table.rolls({2, 2, 7, 7});
  table.finishes_round();
  EXPECT_EQ(table.state().board.flow.leader, Humans);
  EXPECT_EQ(table.result(), (Result{Ending::Points, Martians}));
}

TEST(Winning, M14_3_ASideWithNoFigureOnTheBoardLosesWhateverThePoints) {
  Table table(
      {.figures = {{"Grunt", at(1, 1)}, {"Trooper", at(3, 1)}}, .human_points = 7, .alone = true});
  table.rolls({7});
  table["Grunt"].shoots("Trooper");
  EXPECT_EQ(table.result(), (Result{Ending::WipedOut, Martians}));
}

TEST(Winning, M14_3_BothWipedOutIsADrawUnlessPointsDecideFirst) {
  EXPECT_EQ(after_a_massacre({.scenario = 8, .alone = true}), Result{Ending::WipedOut});
  EXPECT_EQ(after_a_massacre({.scenario = 8, .martian_points = 7, .alone = true}),
            (Result{Ending::Points, Martians}));
}

TEST(Winning, M14_3_FiguresYetToEnterTheFirstScenarioCount) {
  Table table(NewGame{});
  table.sets_up();
  EXPECT_THAT(table.field().on_board(Humans), IsEmpty());
  EXPECT_EQ(table.result(), std::nullopt);
}

TEST(Winning, M14_3_ReinforcementsDoNot) {
  Table table({.scenario = 3, .figures = {{"Deke", at(1, 1)}, {"Grunt", at(3, 1)}}, .alone = true});
  table.rolls({7, 7});
  table["Deke"].shoots("Grunt");
  EXPECT_EQ(table.result(), (Result{Ending::WipedOut, Humans}));
}

int for_a_grunt_under_a_car(int scenario) {
  Table table({.scenario = scenario,
               .figures = {{"Grunt", at(2, 2)}, {"General Tor", at(8, 8)}, {"HMG", at(8, 1)}},
               .deck = {"Flying Car"},
               .alone = true});
  table.rolls({2, 2, 7, 7});
  table.finishes_round();
  EXPECT_TRUE(table["Grunt"].is_dead());
  return table.humans.points();
}

TEST(Winning, M14_4_ADeathByAnEventScoresForTheEnemyUnlessTheAwardNamesAKiller) {
  EXPECT_EQ(for_a_grunt_under_a_car(8), 1);
  EXPECT_EQ(for_a_grunt_under_a_car(9), 0);
}

TEST(Winning, M14_4_OrAMethod) {
  Table table({.scenario = 1, .figures = {{"Grunt", at(2, 2)}}, .deck = {"Flying Car"}});
  table.rolls({2, 2, 7, 7});
  table.finishes_round();
  EXPECT_TRUE(table["Grunt"].is_dead());
  EXPECT_EQ(table.humans.points(), 0);
}

TEST(Winning, M14_4_TheSameGoesForFriendlyFire) {
  EXPECT_EQ(after_a_massacre({.scenario = 8, .martian_points = 7}),
            (Result{Ending::Points, Martians}));
  EXPECT_EQ(after_a_massacre({.scenario = 1, .martian_points = 7}), std::nullopt);
}

TEST(Winning, M14_5_AfterRoundFortyPointsDecideOrItIsADraw) {
  const auto after_round = [](int round, int lead) {
    Table table({.figures = {{"Deke", at(1, 1)}}, .human_points = lead, .round = round});
    table.finishes_round();
    return table.result();
  };
  EXPECT_EQ(after_round(39, 1), std::nullopt);
  EXPECT_EQ(after_round(40, 1), (Result{Ending::RoundLimit, Humans}));
  EXPECT_EQ(after_round(40, 0), Result{Ending::RoundLimit});
}

}  // namespace
}  // namespace mars::test
