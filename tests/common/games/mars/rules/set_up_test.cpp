// Section 13.

#include "tests/common/games/mars/rules/table.hpp"

namespace mars::test {
namespace {

Option a_piece(const Table& table, Piece piece) {
  for (const Option option : table.humans.options()) {
    if (option.kind() == Step::Piece && table.field().terrain.at(option.spot()) == piece) {
      return option;
    }
  }
  throw std::logic_error("there is no such piece");
}

void keep_the_terrain(Table& table) {
  table.humans.is_done();
  table.martians.chooses({Step::Orient, 0});
}

TEST(SetUp, M13_1_TheHumansRearrangeTheTerrain) {
  Table table(NewGame{});
  const Terrain before = table.field().terrain;
  for (const Piece piece : {Piece::SolidWall, Piece::LowWall, Piece::Scenery}) {
    const Option from = a_piece(table, piece);
    const Option to = table.humans.chooses(from).options()[0];
    table.humans.chooses(to);
    EXPECT_EQ(table.field().terrain.at(from.spot()), std::nullopt);
    EXPECT_EQ(table.field().terrain.at(to.spot()), piece);
  }
  EXPECT_EQ(table.field().terrain.pieces(), before.pieces());
}

TEST(SetUp, M13_1_TheyMayMakeThirtyFourMoves) {
  Table table(NewGame{});
  int moves = 0;
  for (; table.humans.prompt() == Prompt::Arrange; ++moves) {
    table.humans.chooses(a_piece(table, Piece::LowWall));
    table.humans.chooses(table.humans.options()[0]);
  }
  EXPECT_EQ(moves, 34);
}

TEST(SetUp, M13_1_NoSquareMayBeWalledOff) {
  const Table table(NewGame{});
  Board board = table.state().board;
  board.field.terrain = {.solid = {.right = {at(1, 1), at(5, 5)}}, .low = {.right = {at(6, 6)}}};
  const auto may_close_the_corner = [&](Spot from) {
    return decision(Position(table.content(), board), {}, {Option::of(from)})
        .options.contains(Option::of(above(at(1, 1))));
  };
  EXPECT_FALSE(may_close_the_corner(right_of(at(5, 5))));
  EXPECT_TRUE(may_close_the_corner(right_of(at(1, 1))));
  EXPECT_TRUE(may_close_the_corner(right_of(at(6, 6))));
}

TEST(SetUp, M13_1_TheMartiansChooseWhichSideIsTheTop) {
  Table table(NewGame{});
  const Terrain arranged = table.field().terrain;
  table.humans.is_done();
  EXPECT_THAT(table.martians.options(), SizeIs(4));
  table.martians.chooses({Step::Orient, 1});
  for (const Square square : kEverywhere - whole_column(8) - whole_row(8)) {
    const Square turned = at(row_of(square), 9 - column_of(square));
    const Terrain& terrain = table.field().terrain;
    EXPECT_EQ(terrain.at({turned}), arranged.at({square}));
    EXPECT_EQ(terrain.at(right_of(turned)), arranged.at(above(square)));
    EXPECT_EQ(terrain.at(*Spot::beside(turned, Direction::Down)), arranged.at(right_of(square)));
  }
}

TEST(SetUp, M13_1_SpecialTerrainIsAddedWhicheverSideThatIs) {
  const Square vault = scenario(8).zones[Zone::Violet].front();
  for (int quarters = 0; quarters < 4; ++quarters) {
    Table table(NewGame{.scenario = 8});
    table.humans.is_done();
    table.martians.chooses({Step::Orient, quarters});
    EXPECT_EQ((table.field().terrain.solid & Walls::around({vault})).count(), 3);
  }
}

TEST(SetUp, M13_2_CountersRerollDeploymentSquaresAndEachOther) {
  Table table(NewGame{});
  Squares expected;
  const auto roll = [&](Square square) { table.rolls({row_of(square), column_of(square)}); };
  roll(scenario(1).zones[Zone::Red].front());
  roll(scenario(1).zones[Zone::Blue].front());
  for (Squares free = kEverywhere - scenario(1).deployment_squares(); expected.count() < 8;) {
    if (!expected.empty()) roll(expected.front());
    roll(free.front());
    expected.add(free.pop_front());
  }
  keep_the_terrain(table);
  EXPECT_EQ(table.field().counters.face_down, expected);
}

TEST(SetUp, M13_2_TheCountersAreShuffled) {
  base::IdSet<int> critters;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Table table(NewGame{.seed = seed});
    keep_the_terrain(table);
    critters.add(table.state().critters.count());
  }
  EXPECT_GT(critters.count(), 1);
}

TEST(SetUp, M13_3_EachSideHasFourCardsAndOneDeploysWhollyBeforeTheOther) {
  Table table(NewGame{.scenario = 3});
  keep_the_terrain(table);
  EXPECT_THAT(table.martians.hand(), SizeIs(4));
  EXPECT_THAT(table.humans.hand(), SizeIs(4));
  while (table.martians.prompt()) table.martians.chooses(table.martians.options()[0]);
  EXPECT_EQ(table.field().on_board(Martians).count(), 10);
  EXPECT_THAT(table.field().on_board(Humans), IsEmpty());
}

TEST(SetUp, M1_5_EachPartnerInTurnMayHandAnyFigureEitherWay) {
  Table table(NewGame{.scenario = 2, .teams = {{false, true}}});
  keep_the_terrain(table);
  const auto owner = [&](Name figure) {
    return table.position().owner_of(table[figure].id()).partner;
  };
  ASSERT_EQ(table.asking(), (Ask{{Humans, Partner::First}, Prompt::Divide}));
  for (const char* figure : {"Troy", "Sergeant", "Trooper 2", "Trooper 4", "Trooper 6"})
    table.humans.picks(figure);
  table.humans.is_done();
  ASSERT_EQ(table.asking(), (Ask{{Humans, Partner::Second}, Prompt::Divide}));
  table.humans.picks("Sergeant").is_done();

  table.sets_up();
  EXPECT_EQ(table.position().owned_by({Humans, Partner::First}, table.field().on_board()),
            (Figures{table["Eva"].id(), table["Troy"].id(), table["Sergeant"].id()}));
  EXPECT_EQ(owner("Trooper 6"), Partner::Second);
  EXPECT_EQ(table.position().captain_of(Humans).partner, Partner::First);
}

TEST(SetUp, M1_5_EachPartnerKeepsAFigureAndDividingComesToAnEnd) {
  Table table(NewGame{.teams = {{true, false}}});
  keep_the_terrain(table);
  table.martians.picks("Grunt 2");
  EXPECT_THAT(table.martians.figures(Step::Pick), Not(Contains("Grunt 4")));
  int swaps = 1;
  for (; table.martians.prompt() == Prompt::Divide; ++swaps) table.martians.picks("Grunt 2");
  EXPECT_EQ(swaps, 2 * 48);
}

TEST(SetUp, M13_3_AFreePickIsOneOfTheSidesHeroes) {
  Table table(NewGame{.scenario = 6});
  keep_the_terrain(table);
  Names heroes;
  for (const Option option : table.humans.options()) {
    heroes.push_back(table.content()[option.profile()].name);
  }
  EXPECT_THAT(heroes, ElementsAre("Deke", "Joe", "Ashley", "Eva", "Troy", "Phil", "Edwyn"));
  table.humans.chooses({Step::Choose, profile_named("Edwyn")});
  table.sets_up();
  EXPECT_EQ(table["Edwyn"].heroic_points(), 5);
}

}  // namespace
}  // namespace mars::test
