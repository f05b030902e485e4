// Sections 9 and 10.

#include "tests/common/games/mars/rules/table.hpp"

namespace mars::test {
namespace {

TEST(RandomPlaces, M9_1_TheRowIsRolledBeforeTheColumn) {
  LoadedDie die;
  die.faces = {1, 8};
  EXPECT_EQ(roll_square(die), at(8, 1));
}

TEST(RandomPlaces, M9_2_OneDiePicksTheEdgeAndAnotherThePlace) {
  LoadedDie die;
  std::vector<Square> squares;
  for (int face = 1; face <= 8; ++face) {
    die.faces = {face, 3};
    squares.push_back(roll_edge_square(die).square);
  }
  EXPECT_THAT(squares, ElementsAre(at(3, 1), at(3, 1), at(1, 3), at(1, 3), at(8, 3), at(8, 3),
                                   at(3, 8), at(3, 8)));
}

// The Martians can scatter the Trooper by two.
Layout with_a_beam(const Placed& trooper, const std::vector<Placed>& others = {}) {
  Layout layout{.figures = {{"Commander", at(8, 8)}, trooper},
                .hands = {"Tractor Beam"},
                .amend = with_effect("Tractor Beam", Fling{2})};
  layout.figures.insert(layout.figures.end(), others.begin(), others.end());
  return layout;
}

void scatter(Table& table, int face) {
  table.rolls({face});
  table.martians.plays("Tractor Beam").on("Trooper");
}

Square landing(const Layout& layout, int face) {
  Table table(layout);
  scatter(table, face);
  return table["Trooper"].square();
}

TEST(Scatter, M9_3_TheDieGivesTheDirection) {
  std::vector<Square> squares;
  for (int face = 1; face <= 8; ++face) {
    squares.push_back(landing(with_a_beam({"Trooper", at(4, 4)}), face));
  }
  EXPECT_THAT(squares, ElementsAre(at(2, 6), at(4, 6), at(6, 6), at(2, 4), at(6, 4), at(2, 2),
                                   at(4, 2), at(6, 2)));
}

TEST(Scatter, M9_3_StopsBeforeAnEdgeAWallOrAFullSquare) {
  Layout layout = with_a_beam({"Trooper", at(2, 4)}, {{"HMG", at(2, 6), kReady, 6}});
  layout.solid = {right_of(at(2, 4))};
  EXPECT_EQ(landing(layout, 4), at(1, 4));
  EXPECT_EQ(landing(layout, 5), at(2, 4));
  EXPECT_EQ(landing(layout, 2), at(2, 5));
}

TEST(Scatter, M9_4_OntoAnEnemyItStopsAndAttacksButIsNotMarked) {
  Table table(with_a_beam({"Trooper", at(4, 4)}, {{"Grunt", at(5, 4)}}));
  scatter(table, 5);
  table.martians.dodges();
  EXPECT_EQ(table["Trooper"].square(), at(5, 4));
  EXPECT_EQ(table["Trooper"].pool(), dice(4, 4));
  EXPECT_FALSE(table["Trooper"].is_marked());
}

TEST(Scatter, M9_4_ARattledFigureStopsButDoesNotAttack) {
  Table table(with_a_beam({"Trooper", at(4, 4), kRattled}, {{"Grunt", at(5, 4)}}));
  scatter(table, 5);
  EXPECT_EQ(table["Trooper"].square(), at(5, 4));
  EXPECT_THAT(table.events(Happened::Attacked), IsEmpty());
}

TEST(Scatter, M9_4_EachFightIsOverBeforeTheNextFigureMoves) {
  Table table({.figures = {{"Trooper", at(4, 4), kReady, 2}, {"Grunt", at(6, 4)}},
               .deck = {"Shock Wave"},
               .amend = with_effect("Shock Wave", ShockWave{2})});
  table.rolls({4, 4, 5});
  table.finishes_round();
  EXPECT_EQ(table["Trooper 2"].square(), at(4, 4));
  table.martians.dodges();
  EXPECT_EQ(table["Trooper 2"].square(), at(4, 6));
}

TEST(Counters, M10_1_TheirKindsAreHiddenFromEveryone) {
  const Table one({.figures = {{"Trooper", at(1, 1)}}, .critters = {at(4, 4)}});
  const Table other({.figures = {{"Trooper", at(1, 1)}}, .artefacts = {at(4, 4)}});
  for (const Side side : kSides) {
    EXPECT_EQ(view_of(one.state(), Player{side}), view_of(other.state(), Player{side}));
  }
}

TEST(Counters, M10_1_AScenarioThatDoesNotScoreThemHasNone) {
  Table table(NewGame{.scenario = 6});
  table.sets_up();
  EXPECT_THAT(table.field().counters.face_down, IsEmpty());
}

TEST(Counters, M10_2_ASideCollectsItsOwnKindForNothing) {
  Table table({.figures = {{"Trooper", at(1, 1)}, {"Grunt", at(5, 1)}}, .artefacts = {at(2, 1)}});
  table["Trooper"].moves_to(at(2, 1));
  EXPECT_EQ(table.field().counters.collected[Humans], 1);
  EXPECT_THAT(table["Trooper"].targets(), ElementsAre("Grunt"));
}

TEST(Counters, M10_2_TheOtherKindIsLeftFaceUpForTheEnemy) {
  Table table({.figures = {{"Trooper", at(1, 1)}, {"Grunt", at(1, 3)}}, .critters = {at(2, 2)}});
  table["Trooper"].moves_to(at(3, 3));
  EXPECT_THAT(table.field().counters.face_up[Martians], ElementsAre(at(2, 2)));
  EXPECT_EQ(table.field().counters.collected[Humans], 0);
  table.humans.ends_turn();
  table["Grunt"].moves_to(at(2, 2));
  EXPECT_EQ(table.field().counters.collected[Martians], 1);
  EXPECT_THAT(table.field().counters.face_up[Martians], IsEmpty());
}

TEST(Counters, M10_2_EveryStepCollectsBeforeAnyFight) {
  Table table(
      {.figures = {{"Trooper", at(1, 1)}, {"Grunt", at(3, 1)}}, .artefacts = {at(2, 2), at(3, 1)}});
  table["Trooper"].moves_to(at(3, 1));
  EXPECT_EQ(table.martians.prompt(), Prompt::Defend);
  EXPECT_EQ(table.field().counters.collected[Humans], 2);
}

TEST(Counters, M10_2_AScatterRevealsNothing) {
  Layout layout = with_a_beam({"Trooper", at(4, 4)});
  layout.artefacts = {at(5, 4), at(6, 4)};
  Table table(layout);
  scatter(table, 5);
  EXPECT_EQ(table.field().counters.face_down, layout.artefacts);
}

}  // namespace
}  // namespace mars::test
