// The bundled events. Their numbers are read from the content.

#include "tests/common/games/mars/rules/table.hpp"

namespace mars::test {
namespace {

Pool pool_of(const Strike& strike) { return {strike.dice, strike.needs}; }

TEST(EventCards, BurningHerd_CrossesTheBoardFromARandomEdgeSquare) {
  for (const int edge : {1, 3, 5, 7}) {
    Table table({.figures = {{"Trooper", at(6, 6)}}, .deck = {"Burning Herd"}});
    table.rolls({edge, 6, 7});
    table.finishes_round();
    const SeenEvent struck = table.events(Happened::Struck).at(0);
    EXPECT_EQ(struck.squares, edge == 3 || edge == 5 ? whole_row(6) : whole_column(6));
    EXPECT_EQ(struck.roll.pool, pool_of(effect_of<Strike>("Burning Herd")));
    EXPECT_TRUE(table["Trooper"].is_dead());
  }
}

TEST(EventCards, FlyingCar_LandsOnARandomSquare) {
  const auto car = effect_of<Strike>("Flying Car");
  Table table({.figures = {{"Grunt", at(6, 5)}}, .deck = {"Flying Car"}});
  table.rolls({5, 6, 7});
  table.finishes_round();
  const SeenEvent struck = table.events(Happened::Struck).at(0);
  EXPECT_THAT(struck.squares, ElementsAre(at(6, 5)));
  EXPECT_EQ(struck.roll.pool, pool_of(car));
  EXPECT_EQ(table["Grunt"].is_dead(), car.pierces);
}

TEST(EventCards, Tremor_LowersEverySolidWallOfARandomBlast) {
  const std::vector<Spot> near = {right_of(at(2, 4)), right_of(at(5, 5)), above(at(3, 2)),
                                  above(at(4, 4))};
  const std::vector<Spot> far = {right_of(at(1, 4)), right_of(at(5, 6)), above(at(6, 4))};
  Layout layout{.figures = {{"Trooper", at(4, 4)}}, .solid = near, .deck = {"Tremor"}};
  layout.solid.insert(layout.solid.end(), far.begin(), far.end());
  Table table(layout);
  table.rolls({4, 4});
  table.finishes_round();
  for (const Spot wall : near) EXPECT_EQ(table.field().terrain.at(wall), Piece::LowWall);
  for (const Spot wall : far) EXPECT_EQ(table.field().terrain.at(wall), Piece::SolidWall);
}

TEST(EventCards, MutantBug_AppearsOnARandomSquareAndScattersAtEachRoundsEnd) {
  Table table({.figures = {{"Trooper", at(1, 5)}}, .deck = {"Mutant Bug"}});
  table.rolls({5, 1});
  table.finishes_round();
  EXPECT_THAT(table.field().markers, ElementsAre(Marker{card_named("Mutant Bug"), at(1, 5)}));
  table.rolls({5});
  table.finishes_round();
  EXPECT_EQ(table.field().markers[0].square, at(1 + effect_of<Creature>("Mutant Bug").squares, 5));
  EXPECT_THAT(table.events(Happened::Struck), IsEmpty());
}

TEST(EventCards, MutantBug_StopsAtAnyFigureAndAttacksItsSquare) {
  for (const char* victim : {"Trooper", "Grunt"}) {
    Table table({.figures = {{victim, at(3, 2)}}, .deck = {"Mutant Bug"}});
    table.finishes_round();
    table.rolls({5, 7, 7});
    table.finishes_round();
    EXPECT_EQ(table.field().markers[0].square, at(3, 2));
    EXPECT_EQ(table.events(Happened::Struck).at(0).roll.pool,
              pool_of(effect_of<Creature>("Mutant Bug").bite));
    EXPECT_TRUE(table[victim].is_dead());
  }
}

TEST(EventCards, Bystanders_PutsEachCivilianOnARandomSquare) {
  Table table({.figures = {{"Trooper", at(8, 8)}}, .deck = {"Bystanders"}});
  table.rolls({5, 6});
  table.finishes_round();
  EXPECT_EQ(table["Civilian"].square(), at(6, 5));
  EXPECT_EQ(table.field().civilians().count(), effect_of<Bystanders>("Bystanders").figures);
}

TEST(EventCards, Bystanders_DoNotAppearOnAFullSquare) {
  Table table({.figures = {{"Trooper", at(2, 2), kReady, 6}}, .deck = {"Bystanders"}});
  table.finishes_round();
  EXPECT_THAT(table.events(Happened::EventDrawn), SizeIs(1));
  EXPECT_THAT(table.events(Happened::CivilianAppeared), IsEmpty());
}

TEST(EventCards, ShockWave_ScattersEachFigureInARandomBlastButNoCivilian) {
  const int squares = effect_of<ShockWave>("Shock Wave").squares;
  Table table({.figures = {{"Trooper", at(3, 3)},
                           {"HMG", at(5, 5)},
                           {"Deke", at(6, 4)},
                           {"Civilian", at(4, 4)}},
               .deck = {"Shock Wave"}});
  table.rolls({4, 4, 5, 4});
  table.finishes_round();
  EXPECT_EQ(table["Trooper"].square(), at(3 + squares, 3));
  EXPECT_EQ(table["HMG"].square(), at(5 - squares, 5));
  EXPECT_THAT(table.events(Happened::Scattered), SizeIs(2));
}

}  // namespace
}  // namespace mars::test
