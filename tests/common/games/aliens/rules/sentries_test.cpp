// Section A11.

#include "tests/common/games/aliens/rules/table.hpp"

namespace aliens::test {
namespace {

Names covered(const Names& map) {
  const Table table({.map = map});
  Names names;
  for (const Square square : table.position().map().floor()) {
    if (table.position().covers(table.field().sentries[0], square)) {
      names.push_back(square_name(square));
    }
  }
  return names;
}

TEST(Sentries, A11_1_TheLastMissionAndTheBugHuntsHaveTwo) {
  for (const Mission& mission : bundled_content()->missions) {
    if (mission.role != Role::BugHunt && mission.name != "Survive") continue;
    EXPECT_EQ(mission.sentries, 2) << mission.name;
  }
}

TEST(Sentries, A11_1_TheLeaderPutsEachOnAnySquareWithOneOfFourFacings) {
  const Content content = content_for(
      {.map = {". . . . . . .|1 o"}, .brief = [](Mission& mission) { mission.sentries = 2; }});
  Table table(content, {.players = 2});
  table.picks("Hudson").picks("Gorman").waits_for(Prompt::PlaceSentry);
  EXPECT_EQ(table.asked(), 1);
  EXPECT_EQ(table.options().size(), 8U);
  table.chooses({Do::Point, at("A1")}).chooses(Do::Back).chooses({Do::Point, at("H1")});
  EXPECT_FALSE(table.offers({Do::Face, Direction::NorthEast}));
  table.chooses({Do::Face, Direction::West});
  EXPECT_FALSE(table.offers({Do::Point, at("H1")}));
  table.chooses({Do::Point, at("B1")}).chooses({Do::Face, Direction::South});
  EXPECT_TRUE(table.field().sentries[0] == (Sentry{at("H1"), Direction::West, 450}));
  EXPECT_TRUE(table.field().sentries[1] == (Sentry{at("B1"), Direction::South, 450}));
}

TEST(Sentries, A11_1_AGunSeesOnlyWhatIsAheadAndInSight) {
  EXPECT_EQ(covered({"H . .", ". > .", ". . ."}), (Names{"C1", "C2", "C3"}));
  EXPECT_EQ(covered({"H . .", ". v .", ". . ."}), (Names{"A3", "B3", "C3"}));
  EXPECT_EQ(covered({"H > . F ."}), (Names{"C1", "D1"}));
  EXPECT_EQ(covered({".:. . < H"}), (Names{"B1", "C1"}));
}

TEST(Sentries, A11_1_AGunBlocksNothing) {
  Table table({.map = {"H ^ . . . a"}, .kits = {{"Hicks", {"Rifle"}}}});
  EXPECT_EQ(table["Hicks"].targets(), "a");
  EXPECT_TRUE(table["Hicks"].can_move_to("B1"));
  EXPECT_EQ(table.finishes_round()['a'].square, "B1");
}

TEST(Sentries, A11_2_ItFiresAtEachStepAndKillsAWholeSwarmIfTheLowerDieIsSevenOrLess) {
  Table table({.map = {"H > . . . a"}, .tokens = {{'a', 4}}});
  table.rolls({8, 8, 10, 7}).finishes_round();
  EXPECT_EQ(table.where(Happened::SentryFired), (Names{"E1", "D1"}));
  EXPECT_TRUE(table['a'].is_gone);
}

TEST(Sentries, A11_2_ItKillsCharactersTooAndEveryoneOnTheSquare) {
  Table table({.map = {"> F . H|U"}, .heroes = {"Hicks"}});
  table.rolls({7, 9})["Hicks"].moves_to("A1");
  EXPECT_EQ(table.who(Happened::Killed), (Names{"Hicks", "Frost"}));
  EXPECT_EQ(table["Hudson"].player(), 0);
}

TEST(Sentries, A11_2_ItSpotsNoBlipAndOneThatItKillsStaysUnknown) {
  Table table({.map = {"H .:. > . . . x"}, .values = {{'x', 3}}, .pool = {}});
  table.rolls({d6(2), 9, 9, 1, 1}).finishes_round();
  EXPECT_TRUE(table['x'].is_gone);
  EXPECT_EQ(table.count(Happened::Spotted), 0);
  EXPECT_EQ(table.state().pool.size(), 1U);
}

TEST(Sentries, A11_2_ArrivingIsNotAStep) {
  Table table({.map = {"H > . 1"}, .tracker = {{.blips = 1}}});
  EXPECT_EQ(table.finishes_round().count(Happened::SentryFired), 0);
}

TEST(Sentries, A11_2_ASecondGunFiresOnlyIfTheFirstMisses) {
  Table table({.map = {"H > > . . a"}});
  table.rolls({9, 9, 9, 9, 1, 1}).finishes_round();
  EXPECT_EQ(table.where(Happened::SentryFired), (Names{"E1", "E1", "D1"}));
}

TEST(Sentries, A11_2_AMoveGoesRoundTheFireIfItCanAndOtherwiseWarnsOfIt) {
  Table table({.map = {". . .", "H o . ^", ". o .", ". . ."}});
  EXPECT_EQ(table.offer({Do::Move, at("B1")}).sentry_shots, 1);
  EXPECT_EQ(table.offer({Do::Move, at("C2")}).sentry_shots, 0);
  table["Hicks"].moves_to("C2");
  EXPECT_EQ(table.where(Happened::Stepped), (Names{"A3", "B4", "C3", "C2"}));
}

TEST(Sentries, A11_3_EachShotUsesAStepOfItsOwnGunsAmmunitionUntilThereIsNone) {
  Table table({.map = {"^ H > . . . . . . a"}});
  table.always_rolls(9);
  table.finishes_round();
  EXPECT_EQ(table['a'].path.size(), 6U);
  EXPECT_EQ(table.count(Happened::SentryFired), 3);  // the practice step is 150
  EXPECT_EQ(table.field().sentries[0].ammunition, 450);
  EXPECT_EQ(table.field().sentries[1].ammunition, 0);
}

TEST(Facehuggers, A11_4_OneMovesDrawsFireAndDiesAsAnAlienDoes) {
  Table table({.map = {"H . . . . . . f"}, .kits = {{"Hicks", {"Rifle"}}}});
  table["Hicks"].stops().shoots('f');
  EXPECT_EQ(table.where(Happened::Slain), Names{"B1"});
  EXPECT_TRUE(Table({.map = {"H f"}}).rolls({2}).finishes_round()['f'].is_gone);
  EXPECT_FALSE(Table({.map = {"H f"}}).rolls({6}).finishes_round()['f'].is_gone);
}

TEST(Facehuggers, A11_4_AFailedDefenceNeverKillsButLeavesItOnTheFace) {
  for (const int die : {7, 10}) {
    Table table({.map = {"H f"}});
    table.rolls({die}).finishes_round();
    EXPECT_TRUE(table["Hicks"].is_down());
    EXPECT_TRUE(table["Hicks"].member().is_facehugged);
    EXPECT_TRUE(table['f'].is_gone);
  }
}

TEST(Facehuggers, A11_4_ARollIsNotLoweredOnlyToEscapeADeathThatWouldNotCome) {
  const auto is_offered = [](Name row, int die) {
    Table table({.map = {row}, .hand = {"Dodge"}});
    table.rolls({die})["Hicks"].stops();
    return table.may_play("Dodge");
  };
  EXPECT_TRUE(is_offered("H a", 10));
  EXPECT_FALSE(is_offered("H f", 10));
  EXPECT_TRUE(is_offered("H f", 8));
}

TEST(Facehuggers, A11_4_ItsHostPlaysOnAndCountsAsKilledAtTheEndOfTheCampaign) {
  const auto score = [](int die) {
    Table table({.map = {"H f . . . . . ."},
                 .killed = {"Newt"},
                 .goals{.survive = 1},
                 .is_campaign = true,
                 .mission = kSecondMission,
                 .dice = {die}});
    table.waits_for(Prompt::NextMission).chooses({Do::Embark, kLastMission}).picks("Hicks");
    return table.waits_for(Phase::Debrief).amounts(Happened::CampaignEnded).at(0);
  };
  EXPECT_EQ(score(6) - score(7), 5);
}

}  // namespace
}  // namespace aliens::test
