// M15.11 to M15.19.

#include "tests/common/games/mars/rules/table.hpp"

namespace mars::test {
namespace {

TEST(Entering, M15_11_EveryHumanMustEnterOverTheBlueEdgeInTheFirstRound) {
  Table table(NewGame{});
  table.sets_up();
  EXPECT_THAT(table.humans.figures(Step::Select),
              ElementsAre("HMG", "HMG 2", "Trooper", "Trooper 2", "Trooper 3", "Trooper 4",
                          "Trooper 5", "Trooper 6"));
  for (const Option option : table["HMG"].options()) {
    EXPECT_THAT(option.kind(), testing::AnyOf(Step::Move, Step::Back));
  }
}

TEST(Entering, M15_11_IsTheFirstStepOfAnActivation) {
  Table table(NewGame{});
  table.sets_up();
  const Squares blue = scenario(1).zones[Zone::Blue];
  EXPECT_EQ(table["Trooper"].squares(), blue | table.field().terrain.steps_from(blue));
  table["Trooper"].moves_to(blue.front());
  EXPECT_EQ(table["Trooper"].squares(), table.field().terrain.steps_from({blue.front()}));
}

TEST(Reinforcements, M15_12_ArriveReadyOnRedAtTheStartOfRoundsThreeAndFour) {
  const Squares red = scenario(3).zones[Zone::Red];
  const Square elsewhere = (kEverywhere - red).front();
  Table table({.scenario = 3, .figures = {{"Freezer", elsewhere}}});
  std::vector<Names> arrivals;
  for (int round = 2; round <= 5; ++round) {
    const Figures before = table.field().on_board();
    table.finishes_round();
    if (table.martians.prompt() == Prompt::Deploy) table.martians.chooses(Step::DeployRest);
    Names& arrived = arrivals.emplace_back();
    for (const FigureId id : table.field().on_board() - before - table.field().marked) {
      arrived.push_back(table.position().profile(id).name);
      EXPECT_THAT(red, Contains(table.position().square_of(id)));
    }
  }
  EXPECT_THAT(arrivals,
              ElementsAre(Names{}, Names(4, "Grunt"),
                          Names{"Commander", "Grunt", "Grunt", "Grunt", "Grunt"}, Names{}));
}

TEST(Reinforcements, M15_12_WaitARoundIfEnemiesHoldTheirSquares) {
  Table table(
      {.scenario = 3, .figures = {{"Deke", at(1, 8)}}, .round = 2, .amend = [](Content& content) {
         for (Force& force : content.scenarios[2].forces) {
           if (force.round > 0) force.squares = {at(1, 8)};
         }
       }});
  table.finishes_round();
  EXPECT_THAT(table.field().on_board(Martians), IsEmpty());
  table.finishes_turn();
  table["Deke"].moves_to(at(3, 8));
  table.finishes_round();
  table.martians.chooses(Step::DeployRest);
  EXPECT_EQ(table.field().on_board(Martians).count(), 6);
  EXPECT_EQ(table.field().those[Whereabouts::Awaited].count(), 3);
}

TEST(Careful, M15_13_HeroesCannotExit) {
  const Square exit = scenario(4).exit_points.find(3).value();
  Table table({.scenario = 4, .figures = {{"Ashley", exit}, {"Phil", exit}}});
  EXPECT_FALSE(table["Ashley"].can(Step::Exit));
  EXPECT_FALSE(table["Phil"].can(Step::Exit));
}

void drop_in(Table& table, const std::vector<Square>& squares) {
  table.humans.is_done();
  table.martians.chooses({Step::Orient, 0});
  for (const Square square : squares) table.rolls({row_of(square), column_of(square)});
  table.humans.chooses({Step::Choose, profile_named("Deke")});
}

TEST(Chaos, M15_14_TheSidesTakeTurnsAtRandomSquaresAndChooseIfAnEnemyIsThere) {
  Table table(NewGame{.scenario = 5});
  drop_in(table, {at(1, 1), at(5, 6), at(1, 1), at(1, 1)});
  EXPECT_THAT(table.position().held_by(Humans), ElementsAre(at(1, 1)));
  EXPECT_THAT(table.position().held_by(Martians), ElementsAre(at(5, 6)));
  EXPECT_EQ(table.martians.squares(Step::Point), kEverywhere.without(at(1, 1)));
}

TEST(Chaos, M15_14_AFullSquareAlsoGivesTheChoice) {
  Table table(NewGame{.scenario = 5});
  std::vector<Square> squares(13, at(1, 1));
  for (std::size_t index = 1; index < squares.size(); index += 2) squares[index] = at(8, 8);
  drop_in(table, squares);
  EXPECT_EQ(table.humans.squares(Step::Point), (kEverywhere - Squares{at(1, 1), at(8, 8)}));
}

std::optional<Result> after_one_of_each_dies(int troopers, int grunts) {
  Table table({.scenario = 5,
               .figures = {{"Trooper", at(4, 4)},
                           {"Grunt", at(4, 4)},
                           {"Trooper", at(1, 1), kReady, troopers},
                           {"Grunt", at(8, 8), kReady, grunts}},
               .hands = {"Rooftop Marksman"},
               .alone = true});
  table.rolls({7, 7});
  table.humans.plays("Rooftop Marksman").points_at(at(4, 4));
  return table.result();
}

TEST(Chaos, M15_14_ASideThatIsReducedToOneFigureLosesAndBothAtOnceIsADraw) {
  EXPECT_EQ(after_one_of_each_dies(2, 2), std::nullopt);
  EXPECT_EQ(after_one_of_each_dies(2, 1), (Result{Ending::Routed, Humans}));
  EXPECT_EQ(after_one_of_each_dies(1, 2), (Result{Ending::Routed, Martians}));
  EXPECT_EQ(after_one_of_each_dies(1, 1), Result{Ending::Routed});
}

TEST(Night, M15_15_LimitsRangeToThreeButNotCards) {
  Table table({.scenario = 6,
               .figures = {{"Grunt", at(1, 1)}, {"HMG", at(4, 1)}, {"Trooper", at(1, 5)}},
               .hands = {"Shrink Ray"},
               .rows = {{"Targeting Beacon"}}});
  EXPECT_THAT(table["Grunt"].targets(), ElementsAre("HMG"));
  EXPECT_THAT(table.martians.plays("Shrink Ray").squares(Step::Point), Contains(at(1, 5)));
}

TEST(Uplink, M15_16_JoeSpendsAPointOnItsSquareForEight) {
  const Square uplink = scenario(7).uplink->square;
  Table table({.scenario = 7, .figures = {{"Joe", within(1, uplink).without(uplink).front()}}});
  EXPECT_FALSE(table["Joe"].can(Step::Uplink));
  table["Joe"].moves_to(uplink).does(Step::Uplink);
  EXPECT_EQ(table["Joe"].heroic_points(), 3);
  EXPECT_EQ(table.humans.points(), 8);
  EXPECT_EQ(table.result(), (Result{Ending::Points, Humans}));
}

TEST(Uplink, M15_16_NeedsJoeUnrattledWithAPointAndNoMartianThere) {
  const Square uplink = scenario(7).uplink->square;
  const auto can_call = [](const std::vector<Placed>& figures) {
    Table table({.scenario = 7, .figures = figures});
    return table[figures[0].profile].can(Step::Uplink);
  };
  EXPECT_TRUE(can_call({{"Joe", uplink}}));
  EXPECT_FALSE(can_call({{"Joe", uplink, kRattled}}));
  EXPECT_FALSE(can_call({{"Joe", uplink, kMortal}}));
  EXPECT_FALSE(can_call({{"Joe", uplink}, {"Grunt", uplink, kRattled}}));
  EXPECT_FALSE(can_call({{"Sergeant", uplink}}));
}

TEST(Loot, M15_18_ScoresThreeWhenCarriedOffFromABlueSquare) {
  const Squares blue = scenario(8).zones[Zone::Blue];
  for (const Square square : kEdge | blue) {
    Table table({.scenario = 8, .figures = {{"Buddy", square}, {"Brandi", square}}});
    EXPECT_FALSE(table["Brandi"].can(Step::Exit));
    ASSERT_EQ(table["Buddy"].can(Step::Exit), (blue & kEdge).contains(square));
    if (!table["Buddy"].can(Step::Exit)) continue;
    table["Buddy"].exits();
    EXPECT_EQ(table.humans.points(), 3);
  }
}

TEST(Loot, M15_18_DropsWhereItsCarrierDiesAndOnlyAHumanHeroPicksItUp) {
  Table table({.scenario = 8,
               .figures = {{"Grunt", at(1, 4)},
                           {"General Tor", at(3, 3)},
                           {"Buddy", at(4, 4), kMortal},
                           {"Trooper", at(3, 5)},
                           {"Brandi", at(5, 4)}}});
  table.rolls({7});
  table["Grunt"].aims_at("Buddy");
  table["General Tor"].moves_to(at(4, 4)).moves_to(at(4, 3)).stops();
  table["Trooper"].moves_to(at(4, 4)).stops();
  EXPECT_EQ(table.field().loot_dropped, at(4, 4));
  table["Brandi"].moves_to(at(4, 4));
  EXPECT_EQ(table.field().loot_carrier, table["Brandi"].id());
  EXPECT_EQ(table.field().loot_dropped, std::nullopt);
}

TEST(Reserve, M15_19_TakesASoldierKilledByASoldierButNotByEdwynWhoScoresInstead) {
  Table table({.scenario = 9,
               .figures = {{"Trooper", at(1, 4)},
                           {"Grunt", at(3, 4)},
                           {"Edwyn", at(6, 6)},
                           {"Grunt", at(6, 6), kRattled},
                           {"General Tor", at(8, 8)}},
               .alone = true});
  table.rolls({7, 7});
  table["Trooper"].aims_at("Grunt");
  table.rolls({7});
  table["Edwyn"].fights("Grunt 2").stops();
  EXPECT_EQ(table["Grunt"].whereabouts(), Whereabouts::InReserve);
  EXPECT_TRUE(table["Grunt 2"].is_dead());
  EXPECT_EQ(table.humans.points(), 1);
  EXPECT_THAT(table.martians.figures(Step::Select), ElementsAre("General Tor"));
}

TEST(Reserve, M15_19_MustAllEnterFirstInTheNextRoundTwoInATurnOnTheBottomEdge) {
  Table table({.scenario = 9,
               .figures = {{"Trooper", at(1, 8), kReady, 3},
                           {"Grunt", at(3, 8), kMarked, 3},
                           {"General Tor", at(8, 8), kMarked}},
               .alone = true});
  for (const std::string number : {"", " 2", " 3"}) {
    table.rolls({7, 7});
    table["Trooper" + number].aims_at("Grunt" + number);
  }
  EXPECT_EQ(table.field().round, 2);
  EXPECT_THAT(table.martians.options(), SizeIs(3));
  EXPECT_EQ(table["Grunt"].squares(), whole_row(1) | whole_row(2));
  EXPECT_FALSE(table["Grunt"].can(Step::Done));
  table["Grunt"].moves_to(at(1, 2));
  EXPECT_THAT(table.martians.options(), SizeIs(2));
  table["Grunt 2"].moves_to(at(1, 2));
  table.finishes_turn();
  table["Grunt 3"].moves_to(at(1, 2));
  EXPECT_THAT(table.martians.figures(Step::Select), ElementsAre("General Tor"));
}

}  // namespace
}  // namespace mars::test
