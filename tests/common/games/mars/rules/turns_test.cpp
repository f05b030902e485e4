// Section 3.

#include "tests/common/games/mars/rules/table.hpp"

namespace mars::test {
namespace {

TEST(Turns, M3_1_AFigureActivatesOnceInARound) {
  Table table({.figures = {{"Trooper", at(1, 1), kReady, 3}, {"Grunt", at(8, 8), kReady, 3}},
               .alone = true});
  table["Trooper"].stops();
  table["Trooper 2"].stops();
  EXPECT_EQ(table.turn(), Martians);
  table["Grunt"].stops();
  table["Grunt 2"].stops();
  EXPECT_TRUE(table["Trooper"].is_marked());
  EXPECT_THAT(table.humans.figures(Step::Select), ElementsAre("Trooper 3"));
}

Layout with_two_cards(Conditions troopers) {
  return {.figures = {{"Trooper", at(1, 1), troopers, 3}, {"Grunt", at(8, 8), kReady, 5}},
          .hands = {"Artillery", "Mortar Team", "Strafing Run"},
          .alone = true};
}

TEST(Turns, M3_2_TwoActivationsLeaveNoCardPlay) {
  Table table(with_two_cards(kReady));
  table["Trooper"].stops();
  table["Trooper 2"].stops();
  EXPECT_EQ(table.turn(), Martians);
}

TEST(Turns, M3_2_OneActivationIsEnoughButNoneIsNot) {
  Table table(with_two_cards(kReady));
  EXPECT_FALSE(table.humans.can(Step::EndTurn));
  EXPECT_FALSE(table.humans.can(Step::PassRound));
  table["Trooper"].stops();
  table.humans.ends_turn();
  EXPECT_EQ(table.turn(), Martians);
}

TEST(Turns, M3_2_ACardMayFollowTheActivation) {
  Table table(with_two_cards(kReady));
  table["Trooper"].stops();
  table.humans.plays("Artillery").chooses(Step::NewRow);
  EXPECT_EQ(table.turn(), Martians);
}

TEST(Turns, M3_2_ACardThatComesFirstMustBeFollowedByAnActivation) {
  Table table(with_two_cards(kReady));
  table.humans.plays("Artillery").chooses(Step::NewRow);
  EXPECT_FALSE(table.humans.can_play("Mortar Team"));
  EXPECT_FALSE(table.humans.can(Step::EndTurn));
  table["Trooper"].stops();
  EXPECT_EQ(table.turn(), Martians);
}

TEST(Turns, M3_2_WithNoReadyFigureASidePlaysUpToTwoCards) {
  Table table(with_two_cards(kMarked));
  EXPECT_FALSE(table.humans.can(Step::EndTurn));
  table.humans.plays("Artillery").chooses(Step::NewRow);
  EXPECT_TRUE(table.humans.can(Step::EndTurn));
  EXPECT_FALSE(table.humans.can(Step::PassRound));
  table.humans.plays("Mortar Team").chooses(Step::NewRow);
  EXPECT_EQ(table.turn(), Martians);
}

TEST(Turns, M3_3_ASideThatHasPassedHasNoMoreTurns) {
  Table table(with_two_cards(kMarked));
  table.humans.passes();
  table["Grunt"].stops();
  table["Grunt 2"].stops();
  EXPECT_EQ(table.turn(), Martians);
  table.finishes_round();
  EXPECT_EQ(table.turn(), Humans);
}

TEST(Turns, M3_3_ASideThatHasPassedStillReacts) {
  Table table({.figures = {{"Trooper", at(1, 1), kMarked}, {"Grunt", at(3, 1)}},
               .hands = {"Hit the Dirt"},
               .alone = true});
  table.humans.passes();
  table["Grunt"].shoots("Trooper");
  EXPECT_TRUE(table.humans.can_play("Hit the Dirt"));
}

TEST(Rounds, M3_4_TheSideThatRanOutFirstLeadsWithItsMarksRemoved) {
  Table table({.figures = {{"Trooper", at(1, 1), kReady, 3}, {"Grunt", at(8, 8)}}, .alone = true});
  table.finishes_round();
  EXPECT_EQ(table.field().round, 2);
  EXPECT_EQ(table.turn(), Martians);
  EXPECT_THAT(table.field().marked, IsEmpty());
}

TEST(Rounds, M3_4_LosingItsLastReadyFigureMakesASideLead) {
  Table table({.figures = {{"Grunt", at(1, 1), kReady, 2},
                           {"Trooper", at(3, 1)},
                           {"Trooper", at(8, 8), kMarked}},
               .alone = true});
  table.rolls({7});
  table["Grunt"].aims_at("Trooper");
  table["Grunt 2"].stops();
  EXPECT_EQ(table.field().round, 2);
  EXPECT_EQ(table.turn(), Humans);
}

TEST(Rounds, M3_4_OnATieTheActingSideLeads) {
  Table table({.figures = {{"Trooper", at(1, 1), kMarked},
                           {"Grunt", at(8, 8), kMarked},
                           {"Trooper", at(4, 4)},
                           {"Grunt", at(4, 4)}},
               .hands = {"Rooftop Marksman"},
               .alone = true});
  table.rolls({7, 7});
  table.humans.plays("Rooftop Marksman").points_at(at(4, 4));
  EXPECT_THAT(table.events(Happened::Killed), SizeIs(2));
  EXPECT_EQ(table.field().round, 2);
  EXPECT_EQ(table.turn(), Humans);
}

TEST(Rounds, M3_5_TheLeaderDiscardsAndDrawsFirst) {
  Table table({.figures = {{"Trooper", at(1, 1)}, {"Grunt", at(8, 8)}},
               .hands = {"Sprint", "Haymaker", "Flashbang", "Heat Ray"},
               .deck = {"Artillery", "Mortar Team", "Field Radio", "Saucer Pass"},
               .alone = true});
  table["Trooper"].stops();
  table.humans.ends_turn();
  table["Grunt"].stops();
  table.martians.ends_turn();
  table.humans.discards("Sprint").discards("Flashbang").is_done();
  EXPECT_THAT(table.humans.hand(),
              ElementsAre("Haymaker", "Artillery", "Mortar Team", "Field Radio"));
  EXPECT_THAT(table.martians.hand(), SizeIs(1));
  table.martians.is_done();
  EXPECT_THAT(table.martians.hand(),
              ElementsAre("Heat Ray", "Saucer Pass", testing::_, testing::_));
  EXPECT_EQ(table.turn(), Humans);
}

}  // namespace
}  // namespace mars::test
