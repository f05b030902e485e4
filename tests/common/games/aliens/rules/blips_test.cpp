// Section A8.

#include "tests/common/games/aliens/rules/table.hpp"

namespace aliens::test {
namespace {

constexpr Effect kHaste{.verb = Verb::Haste};

// The first board is to the east of that column, and the second to its west.
std::function<void(Mission&)> two_boards(int column) {
  return [=](Mission& mission) {
    const Plan& plan = mission.map.plan();
    mission.boards = {
        {.corner = square_at(column, 0), .width = plan.width - column, .height = plan.height},
        {.width = column, .height = plan.height}};
  };
}

bool has_its_bonus(const Layout& place, TrackerKind kind, int blips = 1) {
  Layout layout = place;
  layout.tracker = {{.kind = kind, .blips = blips, .text = kHaste}};
  return Table(layout).finishes_round().count(Happened::Hastened) > 0;
}

// Frost would see the blip through the gap, but for Hicks, who cannot see it himself.
Layout behind_hicks(Name first_row) {
  return {.map = {first_row, "    -", "o o o o o|o o", "o o o o o o o", "          -  ",
                  "o o o o o o x"},
          .heroes = {"Hicks"}};
}

TEST(Blips, A8_1_OneDieIsTheSpeedOfAllOnABoardAndTheNearestGoesFirst) {
  Table table({.map = {"H .:. . . . . . y x"}});
  table.rolls({d6(2)}).finishes_round();
  EXPECT_EQ(table.amounts(Happened::BlipsRolled), Numbers{2});
  EXPECT_EQ(table.which(Happened::EnemyStepped), "yyxx");
}

TEST(Blips, A8_1_BoardsGoInOrderAndABlipThatCrossesToALaterOneDoesNotMoveAgain) {
  Table table({.map = {"H .:. . . y . . . x"}, .brief = two_boards(8)});
  table.rolls({d6(3), d6(1)}).finishes_round();
  EXPECT_EQ(table.which(Happened::EnemyStepped), "xxxy");
}

TEST(Blips, A8_1_ABoardWithNoBlipsRollsNothingAndMissionBlipsStayPut) {
  Table table({.map = {"H .:. . p . . . . x"}, .values = {{'p', 0}}, .brief = two_boards(8)});
  table.finishes_round();
  EXPECT_EQ(table.count(Happened::BlipsRolled), 1);
  EXPECT_EQ(table['p'].path, Names{});
}

TEST(Blips, A8_2_OneThatComesIntoSightBecomesThatManyAliensAndReturnsToThePool) {
  Table table({.map = {"H .:. . x y"}, .values = {{'x', 3}, {'y', 1}}, .pool = {}});
  EXPECT_EQ(table['x'].breed, Breed::Blip);
  table["Hicks"].moves_to("B1");
  EXPECT_EQ(table.squares_of(Breed::Alien), (Names{"E1", "F1"}));
  EXPECT_EQ(table['x'].tokens, 2);
  EXPECT_EQ(table['y'].tokens, 0);
  EXPECT_EQ(table.state().pool.size(), 2U);
}

TEST(Blips, A8_2_ASwarmMovesAndAttacksAsOne) {
  Table table({.map = {"H . . x"}, .values = {{'x', 2}}});
  EXPECT_EQ(table.finishes_round()['x'].square, "B1");
  EXPECT_EQ(table['x'].tokens, 1);
  EXPECT_EQ(table.count(Happened::Struck), 1);
}

TEST(Blips, A8_2_AMissionBlipThatIsADecoyBecomesAliensButJoinsNoPool) {
  Table table({.map = {"H .:. p|q"}, .values = {{'p', 2}, {'q', 0}}, .pool = {}});
  table["Hicks"].moves_to("B1");
  EXPECT_EQ(table['p'].tokens, 1);
  EXPECT_TRUE(table.state().pool.empty());
}

TEST(Blips, A8_2_OneIsSpottedWhenWhoeverWasInTheWayIsKilledOrCaptured) {
  Layout layout = behind_hicks("o o F H a o o");
  EXPECT_EQ(Table(layout).finishes_round()['x'].breed, Breed::Blip);
  EXPECT_EQ(Table(layout).rolls({10}).finishes_round()['x'].breed, Breed::Alien);
  layout.down = {"Hicks"};
  EXPECT_EQ(Table(layout).finishes_round()['x'].breed, Breed::Alien);
}

TEST(Blips, A8_3_ACharacterThatSpotsOnePausesAndMayGoOnOrTurnBack) {
  Table table({.map = {". H . .:. . . . x"}});
  const Actor hicks = table["Hicks"].moves_to("F1");
  EXPECT_EQ(hicks.square(), "D1");
  EXPECT_EQ(hicks.squares(Do::Step), (Names{"B1", "C1", "E1", "F1"}));
  EXPECT_EQ(hicks.goes_on_to("F1").actions(), 1);
}

TEST(Blips, A8_3_ThePauseWaitsUntilItHasASquareToItself) {
  Table table(behind_hicks(". . F H o o o"));
  EXPECT_EQ(table["Hicks"].moves_to("A1").square(), "B1");
  EXPECT_EQ(table.order_of({Happened::Stepped, Happened::Spotted}),
            (Story{Happened::Stepped, Happened::Spotted, Happened::Stepped}));
}

TEST(Blips, A8_3_ATeammatesCardDoesNotCutThePausedMoveShort) {
  Table table(
      {.map = {"U H .:. . . . x"}, .heroes = {"Hicks", "Hudson"}, .second_hand = {"Focus"}});
  table["Hicks"].moves_to("F1");
  table.plays("Focus", "Hicks");
  EXPECT_EQ(table["Hicks"].goes_on_to("F1").actions(), 1);
}

TEST(Blips, A8_3_ADashThatIsPausedGoesOnToo) {
  Table table({.map = {"H .:. . . . x"}, .hand = {"Sprint"}});
  const Actor hicks = table["Hicks"].plays("Sprint").moves_to("D1");
  EXPECT_TRUE(hicks.is_asked(Prompt::Dash));
  EXPECT_EQ(hicks.squares(), (Names{"A1", "C1", "D1"}));
}

TEST(Blips, A8_3_OneSpottedOnTheMoveUsesItsOtherStepsAndMeetsDefensiveFire) {
  Table table({.map = {"H . .:. . x"}, .kits = {{"Hicks", {"Rifle"}}}});
  table.rolls({d6(4)})["Hicks"].stops();
  EXPECT_EQ(table.where(Happened::Spotted), Names{"D1"});
  EXPECT_TRUE(table["Hicks"].is_asked(Prompt::DefensiveFire));
  EXPECT_EQ(table.is_done().which(Happened::Struck), "x");
}

TEST(Blips, A8_4_OneSpottedWhileAliensActivateGoesAsAnAlienAndOnlyOnce) {
  Table table({.map = {"H . .:. a . . . . . . x"}});
  table.finishes_round();
  EXPECT_EQ(table['x'].path.size(), 6U);
  EXPECT_EQ(table.count(Happened::BlipsRolled), 0);
}

TEST(Blips, A8_4_OneSpottedWhileAnotherMovesKeepsItsTurnAndItsBoardsSpeed) {
  Table table({.map = {"H . .:. . x . . . . y"}});
  table.rolls({d6(2)}).finishes_round();
  EXPECT_EQ(table.which(Happened::Spotted), "xy");
  EXPECT_EQ(table['y'].path.size(), 2U);

  Table later({.map = {"y . . . . x . .:. . H"}, .brief = two_boards(4)});
  later.rolls({d6(2), d6(1)}).finishes_round();
  EXPECT_EQ(later['y'].breed, Breed::Alien);
  EXPECT_EQ(later['y'].path.size(), 1U);
}

TEST(Tracker, A8_5_EachPlayerDrawsOneCardOrTwoIfThereAreOneOrTwoPlayers) {
  const auto drawers = [](const Names& heroes) {
    return Table({.map = {"H U F"}, .heroes = heroes})
        .finishes_round()
        .seats(Happened::TrackerDrawn);
  };
  EXPECT_EQ(drawers({"Hicks"}), (Numbers{0, 0}));
  EXPECT_EQ(drawers({"Hicks", "Hudson"}), (Numbers{0, 0, 1, 1}));
  EXPECT_EQ(drawers({"Hicks", "Hudson", "Frost"}), (Numbers{0, 1, 2}));
}

TEST(Tracker, A8_5_AnEliminatedPlayerStillDraws) {
  Table table({.map = {"a H|U F"}, .heroes = {"Hicks", "Hudson", "Frost"}});
  table.rolls({10}).finishes_round();
  EXPECT_EQ(table.count(Happened::Eliminated), 1);
  EXPECT_EQ(table.seats(Happened::TrackerDrawn), (Numbers{0, 1, 2}));
}

TEST(Tracker, A8_5_AnEmptyDeckIsMadeAgainFromItsDiscardsButNotInABugHunt) {
  Layout layout{.map = {"H|a"}, .quiet_cards = 3, .rounds = 2};
  EXPECT_EQ(Table(layout).finishes_round().finishes_round().count(Happened::TrackerDrawn), 4);
  layout.brief = [](Mission& mission) { mission.role = Role::BugHunt; };
  EXPECT_EQ(Table(layout).finishes_round().finishes_round().count(Happened::TrackerDrawn), 3);
}

TEST(Tracker, A8_6_BlipsGoOnTheSpawnPointAndThenOnTheNearestFreeSquares) {
  Table table({.map = {"H|1|. . 2 .|. ."}, .tracker = {{.blips = 3, .origin = Origin::Second}}});
  table.finishes_round();
  EXPECT_EQ(table.where(Happened::EnemyArrived), (Names{"E1", "D1", "F1"}));
  EXPECT_EQ(table.state().pool.size(), 3U);
}

TEST(Tracker, A8_6_TheyDoNotSpillThroughABarricade) {
  Table table({.map = {"H|.!1 . ."}, .tracker = {{.blips = 4}}});
  EXPECT_EQ(table.finishes_round().squares_of(Breed::Blip), (Names{"C1", "D1", "E1"}));
}

TEST(Tracker, A8_6_TheyAreDrawnFromThePoolAtRandom) {
  const auto value_drawn = [](Die pick) {
    Table table({.map = {"H . 1"}, .pool = {2, 4}, .tracker = {{.blips = 1}}});
    return table.rolls({pick}).finishes_round().amounts(Happened::Spotted).at(0);
  };
  EXPECT_NE(value_drawn({1, 2}), value_drawn({2, 2}));
}

TEST(Tracker, A8_6_TheyAreSpottedBeforeTheTextAndFirstActNextRound) {
  Table table({.map = {"H . . 1"},
               .tracker = {{.blips = 1, .text = Effect{.verb = Verb::Grow}}},
               .rounds = 2});
  table.finishes_round();
  const Story story{Happened::EnemyArrived, Happened::Spotted, Happened::Grew};
  EXPECT_EQ(table.order_of(story), story);
  EXPECT_EQ(table.squares_of(Breed::Alien), Names{"D1"});
  EXPECT_EQ(table.finishes_round().squares_of(Breed::Alien), Names{"B1"});
}

TEST(Tracker, A8_6_AMissionWithFewerSpawnPointsCountsRoundAgain) {
  Table table({.map = {"H|1|2"}, .tracker = {{.blips = 1, .origin = Origin::Fourth}}});
  EXPECT_EQ(table.finishes_round().squares_of(Breed::Blip), Names{"C1"});
}

TEST(Tracker, A8_7_EachBlipTriesABarricadeUntilOneBreaksIt) {
  Table table({.map = {"H|1 . . ."}, .sealed = {"B1"}, .tracker = {{.blips = 3}}});
  table.rolls({d6(3), d6(4)}).finishes_round();
  EXPECT_EQ(table.amounts(Happened::Battered), (Numbers{3, 4}));
  EXPECT_EQ(table.squares_of(Breed::Blip), (Names{"B1", "C1"}));
  EXPECT_EQ(table.state().pool.size(), 4U);
  EXPECT_FALSE(table.field().entrances[0].is_barricaded);
}

TEST(Tracker, A8_7_ATunnelIsHeldInTheSameWay) {
  Table table(
      {.map = {"H . . . ."},
       .tracker = {{.kind = TrackerKind::Tunnel}, {}, {.blips = 1, .origin = Origin::Tunnel}},
       .rounds = 2});
  table.finishes_round().rolls({1, d6(3)})["Hicks"].moves_to("C1").welds("D1");
  EXPECT_EQ(table.where(Happened::Battered), Names{"D1"});
  EXPECT_TRUE(table.field().present.empty());
}

TEST(Tracker, A8_8_ATunnelOpensOnAnEmptySquareAtTheSetDistanceAndItsBlipsComeOutThere) {
  const TrackerCard tunnel{.kind = TrackerKind::Tunnel, .blips = 1};
  Table table({.map = {". . . . H . . . ."}, .tracker = {tunnel, tunnel}});
  table.finishes_round();
  EXPECT_EQ(table.where(Happened::TunnelOpened), (Names{"B1", "H1"}));
  EXPECT_EQ(table.where(Happened::EnemyArrived), (Names{"B1", "H1"}));

  Table cramped({.map = {"H . . $"}, .tracker = {tunnel}});
  EXPECT_EQ(cramped.finishes_round().where(Happened::TunnelOpened), Names{"C1"});
}

TEST(Tracker, A8_8_UntilATunnelOpensTheFirstSpawnPointStandsInForIt) {
  Table table({.map = {"H|2|1"}, .tracker = {{.blips = 1, .origin = Origin::Tunnel}}});
  EXPECT_EQ(table.finishes_round().squares_of(Breed::Blip), Names{"C1"});
}

TEST(Tracker, A8_8_AHiddenThreatNeedsAllItsBlipsUnseenAndAnActiveThreatOneSeen) {
  const Layout hidden{.map = {"H|1 ."}};
  const Layout half{.map = {"H .:. .", "- - -  ", "# # # 1"}};
  const Layout seen{.map = {"H . 1"}};
  const Layout stopped{.map = {"H . 1"}, .sealed = {"C1"}};
  EXPECT_TRUE(has_its_bonus(hidden, TrackerKind::HiddenThreat));
  EXPECT_FALSE(has_its_bonus(half, TrackerKind::HiddenThreat, 3));
  EXPECT_FALSE(has_its_bonus(seen, TrackerKind::HiddenThreat));
  EXPECT_FALSE(has_its_bonus(stopped, TrackerKind::HiddenThreat));

  EXPECT_FALSE(has_its_bonus(hidden, TrackerKind::ActiveThreat));
  EXPECT_TRUE(has_its_bonus(half, TrackerKind::ActiveThreat, 3));
  EXPECT_TRUE(has_its_bonus(seen, TrackerKind::ActiveThreat));
  EXPECT_FALSE(has_its_bonus(stopped, TrackerKind::ActiveThreat));

  EXPECT_TRUE(has_its_bonus(stopped, TrackerKind::Drone));
}

TEST(Tracker, A8_8_TheThreatOfTheNextCardIsPublic) {
  Table table(
      {.map = {"H"}, .tracker = {{.threat = Threat::Medium}, {}, {.threat = Threat::High}}});
  EXPECT_EQ(table.field().tracker.next, Threat::Medium);
  EXPECT_EQ(table.finishes_round().field().tracker.next, Threat::High);
}

TEST(Tracker, A8_8_HasteAndFrenzyLastForOneAlienPhase) {
  Table table({.map = {"H b|F . . . . . . . . . . . . . . . . . . . . . a"},
               .tracker = {{.text = kHaste}, {.text = Effect{.verb = Verb::Frenzy}}},
               .rounds = 3});
  table.finishes_round().finishes_round().finishes_round();
  EXPECT_EQ(table['a'].path.size(), 6U + 7U + 6U);
  Numbers totals;
  for (const Event& event : table.events(Happened::Rolled)) totals.push_back(event.roll.total());
  EXPECT_EQ(totals, (Numbers{5, 6, 5}));
}

}  // namespace
}  // namespace aliens::test
