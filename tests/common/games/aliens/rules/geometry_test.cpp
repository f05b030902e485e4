// Section A4, but for the check of sight in sight_test.cpp.

#include "tests/common/games/aliens/rules/table.hpp"

namespace aliens::test {
namespace {

bool are_adjacent(const Names& map, Name one, Name other) {
  const Table table({.map = map});
  const bool forwards = table.position().are_adjacent(at(one), at(other));
  EXPECT_EQ(table.position().are_adjacent(at(other), at(one)), forwards);
  return forwards;
}

bool hicks_sees(const Names& map, Name square) { return Table({.map = map})["Hicks"].sees(square); }

TEST(Geometry, A4_1_ColumnsRunEastAndRowsSouth) {
  EXPECT_EQ(beside(at("B2"), Direction::East), square_at(2, 1));
  EXPECT_EQ(beside(at("B2"), Direction::South), square_at(1, 2));
}

TEST(Geometry, A4_1_AWallStopsMovementSightAndInteraction) {
  Table table({.map = {". H|$ a"}, .kits = {{"Hicks", {"Rifle"}}}});
  EXPECT_EQ(table["Hicks"].squares(), Names{"A1"});
  EXPECT_EQ(table["Hicks"].targets(), "");
  EXPECT_FALSE(table["Hicks"].can_work("C1"));
}

TEST(Geometry, A4_1_AnImpassableSquareStopsOnlyMovement) {
  Table table({.map = {". H o . a"}, .kits = {{"Hicks", {"Rifle"}}}});
  EXPECT_EQ(table["Hicks"].squares(), Names{"A1"});
  EXPECT_EQ(table["Hicks"].targets(), "a");
  EXPECT_EQ(table.finishes_round()['a'].path, Names{});
}

TEST(Geometry, A4_2_ADoorIsOpenWhileAnyFigureIsOnOneOfItsSquares) {
  EXPECT_FALSE(hicks_sees({"H . .:. ."}, "E1"));
  EXPECT_TRUE(hicks_sees({". . H:. ."}, "E1"));
  EXPECT_TRUE(hicks_sees({"H . a:. ."}, "E1"));
  EXPECT_TRUE(hicks_sees({"H . .:a ."}, "E1"));
  EXPECT_TRUE(hicks_sees({"H . .:F ."}, "D1"));
  EXPECT_FALSE(hicks_sees({"H . .:. a"}, "E1"));
  EXPECT_FALSE(hicks_sees({". . .:. .", "H . a|. ."}, "D1"));
}

TEST(Geometry, A4_2_ADoorShutsBehindWhoeverLeavesIt) {
  Table table({.map = {"H .:. . F"}});
  table["Hicks"].moves_to("C1");
  EXPECT_TRUE(table["Hicks"].sees("A1"));
  table["Hicks"].goes_on_to("D1");
  EXPECT_FALSE(table["Hicks"].sees("A1"));
}

TEST(Geometry, A4_2_ABarricadedDoorIsAWall) {
  Table table({.map = {". H!$ ."}});
  EXPECT_FALSE(table["Hicks"].sees("C1"));
  EXPECT_EQ(table["Hicks"].squares(), Names{"A1"});
  EXPECT_FALSE(table["Hicks"].can_work("C1"));
}

TEST(Geometry, A4_3_TheBorderAndTheBodyOfAWallAreRingedWithWalls) {
  Table table({.map = {"H # .", "# . ."}});
  const Plan& plan = table.position().map().plan();
  for (const Direction way : kOrthogonals) EXPECT_EQ(plan.edge(at("A1"), way), Edge::Wall);
  EXPECT_EQ(table["Hicks"].squares(), Names{});
  EXPECT_FALSE(table["Hicks"].sees("B2"));
  EXPECT_FALSE(table["Hicks"].sees("C1"));
}

TEST(Geometry, A4_4_NeighboursAreAdjacentButForAWallOrABarricade) {
  EXPECT_TRUE(are_adjacent({"H . ."}, "B1", "C1"));
  EXPECT_TRUE(are_adjacent({"H .:."}, "B1", "C1"));
  EXPECT_FALSE(are_adjacent({"H .|."}, "B1", "C1"));
  EXPECT_FALSE(are_adjacent({"H .!."}, "B1", "C1"));
  EXPECT_FALSE(are_adjacent({"H . ."}, "A1", "C1"));
  EXPECT_FALSE(are_adjacent({"H . ."}, "A1", "A1"));
}

TEST(Geometry, A4_4_AWallOrEvenAnOpenDoorAtTheCornerPartsADiagonal) {
  EXPECT_TRUE(are_adjacent({"H .", ". ."}, "A1", "B2"));
  for (const Names& map : std::vector<Names>{{"H|.", ". ."},
                                             {"H .", ".|."},
                                             {"H .", "-  ", ". ."},
                                             {"H .", "  -", ". ."},
                                             {"H:.", ". ."},
                                             {"H .", ".:."},
                                             {"H .", "~  ", ". ."},
                                             {"H .", "  ~", ". ."}}) {
    EXPECT_FALSE(are_adjacent(map, "A1", "B2")) << testing::PrintToString(map);
  }
}

TEST(Geometry, A4_4_TwoImpassableSquaresPartADiagonalButNotOneNorFigures) {
  EXPECT_FALSE(are_adjacent({"H o", "o ."}, "A1", "B2"));
  EXPECT_TRUE(are_adjacent({"H o", ". ."}, "A1", "B2"));
  EXPECT_TRUE(Table({.map = {"H a", "b ."}})["Hicks"].can_move_to("B2"));
}

TEST(Geometry, A4_4_ADiagonalStepCostsOne) {
  Table table({.map = {"H . . . . .", ". . . . . .", ". . . . . .", ". . . . . .", ". . . . . ."}});
  EXPECT_TRUE(table["Hicks"].can_move_to("E5"));
  EXPECT_FALSE(table["Hicks"].can_move_to("F5"));
}

TEST(Geometry, A4_5_DistanceIsInStepsWhateverFiguresAreInTheWay) {
  const Table table({.map = {"H|.", "a|.", ". F"}});
  EXPECT_EQ(table.position().map().distances(at("A1"))[at("B1")], 5);
}

TEST(Geometry, A4_5_AnEnemyMeasuresThroughBarricades) {
  Table table({.map = {"H . .!a . . . F"}});
  table.rolls({d6(1)}).finishes_round();
  EXPECT_EQ(table.where(Happened::Battered), Names{"D1"});
}

TEST(Geometry, A4_5_RangeIsTheLongerSideOfTheRectangle) {
  Table table({.map = {"H o o o b", "o o o o o", "o o o o o", "o o o a c"},
               .kits = {{"Hicks", {"Pistol"}}}});
  EXPECT_EQ(table["Hicks"].targets(Slot::Backup), "a");
}

TEST(Geometry, A4_6_CharactersBlockSightAndEnemiesDoNot) {
  Table table({.map = {"c . F H . a b"}, .heroes = {"Hicks"}, .kits = {{"Hicks", {"Rifle"}}}});
  EXPECT_EQ(table["Hicks"].targets(), "ab");
}

TEST(Geometry, A4_6_AnyLineWillDo) {
  EXPECT_TRUE(hicks_sees({"H F . .", ". . . ."}, "D2"));
  EXPECT_TRUE(hicks_sees({"H|. .", ". . ."}, "B2"));
  EXPECT_FALSE(hicks_sees({"H|. .", ". . ."}, "C1"));
}

TEST(Geometry, A4_7_ALineMayGrazeCharactersButNotTheEndOfAWall) {
  EXPECT_TRUE(hicks_sees({"H F", "U ."}, "B2"));
  EXPECT_FALSE(hicks_sees({"H|.", "U ."}, "B2"));
}

TEST(Geometry, A4_8_ADoorOpensBeforeTheSentriesFireAndTheyFireBeforeAnyoneSpots) {
  Table table({.map = {"H . .:. . x <"}});
  table.rolls({9, 9});
  table["Hicks"].moves_to("C1");
  EXPECT_EQ(
      table.order_of({Happened::Stepped, Happened::SentryFired, Happened::Spotted}),
      (Story{Happened::Stepped, Happened::Stepped, Happened::SentryFired, Happened::Spotted}));
}

TEST(Geometry, A4_8_ABlipIsSpottedWhenABarricadeComesOff) {
  Table table({.map = {"H!. . x"}});
  table["Hicks"].welds("B1");
  EXPECT_EQ(table['x'].breed, Breed::Alien);
}

TEST(Geometry, A4_8_ABlipIsSpottedWhenABarricadeIsBreached) {
  Table table({.map = {"H!. o x"}, .tracker = {{.text = Effect{.verb = Verb::Breach}}}});
  EXPECT_EQ(table.finishes_round()['x'].breed, Breed::Alien);
}

}  // namespace
}  // namespace aliens::test
