// Section A10.

#include "tests/common/games/aliens/rules/table.hpp"

namespace aliens::test {
namespace {

// Each mission is won by lasting a round.
Layout campaign(MissionId mission = kFirstMission) {
  return {.map = {"H U . . . . . ."},
          .heroes = {"Hicks", "Hudson"},
          .goals{.survive = 1},
          .is_campaign = true,
          .mission = mission};
}

Table& embarks(Table& table, MissionId mission, Name captive = "Ripley") {
  return table.waits_for(Prompt::NextMission).chooses({Do::Embark, mission, table[captive].id()});
}

// With thirty cards in the deck, the exhaust pile and the hands, and Newt alive unless it says not.
Layout finale() {
  Layout layout = campaign(kLastMission);
  layout.hand = {"Pistol", "Pistol"};
  layout.second_hand = {"Pistol", "Pistol"};
  layout.deck = Names(20, "Junk");
  layout.exhausted = Names(6, "Rifle");
  layout.has_no_other_cards = true;
  return layout;
}

int score_of(const Layout& layout) {
  Table table(layout);
  EXPECT_EQ(table.finishes_round().result(), Ending::Complete);
  return table.amounts(Happened::CampaignEnded).at(0);
}

Layout bug_hunt(const Names& map, int cards) {
  return {.map = map,
          .kits = {{"Hicks", {"Pistol"}}},
          .quiet_cards = cards,
          .goals{},
          .rounds = 5,
          .brief = [](Mission& mission) { mission.role = Role::BugHunt; }};
}

TEST(Campaign, A10_1_ItIsNewtThenEscapeThenSurvive) {
  const Content& content = *bundled_content();
  Names names;
  for (const MissionId id : content.missions_of(Role::Campaign)) names.push_back(content[id].name);
  EXPECT_EQ(names, (Names{"Newt", "Escape", "Survive"}));
}

TEST(Campaign, A10_1_ItsMissionsFollowInOrderAndASingleMissionEndsTheGame) {
  Layout layout = campaign();
  Table table(layout);
  EXPECT_FALSE(table.waits_for(Prompt::NextMission).offers({Do::Embark, kLastMission}));
  embarks(embarks(table, kSecondMission), kLastMission).waits_for(Phase::Debrief);
  EXPECT_EQ(table.result(), Ending::Complete);

  layout.is_campaign = false;
  EXPECT_EQ(Table(layout).finishes_round().result(), Ending::Complete);
}

TEST(Campaign, A10_1_LosingAMissionEndsIt) {
  Layout layout = campaign();
  layout.goals.survive = 2;
  Table table(layout);
  EXPECT_EQ(table.finishes_round().result(), Ending::TimeUp);
  EXPECT_EQ(table.count(Happened::CampaignEnded), 0);
}

TEST(Campaign, A10_1_TheKilledAndCapturedDoNotComeBackAndHeroesAreChosenAfresh) {
  Layout layout = campaign();
  layout.killed = {"Frost"};
  layout.captured = {"Gorman"};
  Table table(layout);
  EXPECT_EQ(embarks(table, kSecondMission).candidates(),
            (Names{"Hicks", "Hudson", "Ripley", "Vasquez"}));
}

TEST(Campaign, A10_1_APlayerForWhomNobodyIsLeftSitsTheMissionOut) {
  Layout layout = campaign();
  layout.map = {"H U a . . . . ."};
  layout.killed = {"Ripley", "Newt", "Vasquez", "Gorman", "Frost"};
  Table table(layout);
  embarks(table.rolls({10}), kSecondMission);
  EXPECT_EQ(table["Hicks"].player(), 0);
  EXPECT_EQ(table.field().eliminated, Seats{Seat{1}});
}

TEST(Campaign, A10_2_EachPlayerSavesADiscardTheHazardsReturnAndHalfTheRestIsRemoved) {
  Layout layout = campaign();
  layout.hand = {"Pistol"};
  layout.exhausted = {"Scope"};
  layout.discards = {"Cannon", "Flamer", "Fright", "Trip", "Junk", "Junk", "Junk"};
  Table table(layout);
  table.finishes_round();
  EXPECT_FALSE(table.offers({Do::Card, table.card("Fright")}));
  EXPECT_EQ(table.picks_card("Cannon").asked(), 1);
  table.picks_card("Flamer");
  EXPECT_EQ(table.removed(), (Names{"Junk", "Junk"}));

  embarks(table, kSecondMission);
  EXPECT_EQ(table.deck().size(), Table(campaign()).deck().size() - 2);
  EXPECT_EQ(table.discards(), Names{});
  EXPECT_EQ(table.hand(), Names{});
}

TEST(Campaign, A10_2_NothingIsRemovedAfterTheLastMission) {
  Layout layout = campaign(kLastMission);
  layout.discards = Names(6, "Junk");
  Table table(layout);
  EXPECT_EQ(table.finishes_round().result(), Ending::Complete);
  EXPECT_EQ(table.discards().size(), 6U);
}

TEST(Campaign, A10_3_EachRescueFreesOneCaptiveWhileThereAreAny) {
  Layout layout = campaign();
  layout.captured = {"Gorman", "Frost"};
  Table table(layout);
  embarks(table, kRescue, "Frost");
  EXPECT_EQ(table["Frost"].status(), Status::Captured);
  embarks(table, kRescue, "Gorman");
  EXPECT_EQ(table["Frost"].status(), Status::Waiting);
  table.waits_for(Prompt::NextMission);
  EXPECT_TRUE(table.options() == (Options{{Do::Embark, kSecondMission}, {Do::Embark, kResupply}}));
}

TEST(Campaign, A10_3_ResupplyBringsBackRemovedCardsOnce) {
  Layout layout = campaign();
  layout.removed = Names(5, "Junk");
  layout.brief = [](Mission& mission) { mission.regains = mission.role == Role::Resupply ? 3 : 0; };
  Table table(layout);
  embarks(table, kResupply).waits_for(Prompt::FirstPlayer).finishes_round();
  EXPECT_EQ(table.removed().size(), 2U);
  EXPECT_EQ(table.field().mission, kSecondMission);  // there was no other choice
}

TEST(Campaign, A10_3_ARescueThatFailsCostsCardsButMayBeTriedAgain) {
  Layout layout = campaign(kRescue);
  layout.goals.survive = 2;
  layout.captured = {"Frost"};
  layout.discards = Names(4, "Junk");
  Table table(layout);
  table.finishes_round();
  EXPECT_EQ(table.removed().size(), 1U);
  embarks(table, kRescue, "Frost").waits_for(Prompt::NextMission);
  EXPECT_EQ(table["Frost"].status(), Status::Captured);
}

TEST(Campaign, A10_3_LosingTheSquadOrTheCardsOnTheSideEndsIt) {
  Layout layout = campaign(kResupply);
  layout.goals.survive = 2;
  layout.map = {"a H U b . . . ."};
  EXPECT_EQ(Table(layout).rolls({7, 7}).finishes_round().result(), Ending::SquadLost);

  layout.deck = {"Junk"};
  layout.has_no_other_cards = true;
  layout.tracker = {{.text = Effect{.verb = Verb::Discard}}};
  EXPECT_EQ(Table(layout).finishes_round().result(), Ending::EnduranceSpent);
}

TEST(Score, A10_4_ItIsTheDeckTheExhaustPileAndTheHandsButNotWhatIsEquipped) {
  Layout layout = finale();
  layout.kits = {{"Hicks", {"Cannon"}}};
  EXPECT_EQ(score_of(layout), 30);
}

TEST(Score, A10_4_EachLostCharacterCostsFiveAndNewtTen) {
  Layout layout = finale();
  layout.killed = {"Newt", "Frost"};
  EXPECT_EQ(score_of(layout), 15);
  layout.captured = {"Gorman"};
  layout.facehugged = {"Hicks", "Frost"};
  EXPECT_EQ(score_of(layout), 5);
  layout.killed = {"Newt", "Frost", "Ripley", "Vasquez"};
  EXPECT_EQ(score_of(layout), 0);
}

TEST(Score, A10_4_NewtIsAsGoodAsKilledIfCapturedOrFacehugged) {
  Layout layout = finale();
  layout.captured = {"Newt"};
  EXPECT_EQ(score_of(layout), 20);
  layout.facehugged = std::exchange(layout.captured, {});
  EXPECT_EQ(score_of(layout), 20);
}

TEST(Score, A10_4_IfSheLivesUpToTenLostCardsReturn) {
  Layout layout = finale();
  layout.discards = {"Fright", "Vest"};
  layout.removed = {"Vest"};
  EXPECT_EQ(score_of(layout), 33);
  layout.killed = {"Frost", "Gorman"};
  EXPECT_EQ(score_of(layout), 30);
}

TEST(BugHunt, A10_5_EveryoneButNewtStartsWithAPistolAndNothingElse) {
  const Content& content = *bundled_content();
  for (const MissionId hunt : content.missions_of(Role::BugHunt)) {
    Table table(content, {.mission = hunt});
    table.waits_for(Prompt::Prepare);
    EXPECT_FALSE(table.offers(Do::Equip) || table.offers(Do::Unequip));
    EXPECT_EQ(table["Newt"].status(), Status::Absent);
    for (const char* name : {"Ripley", "Hicks", "Hudson", "Vasquez", "Gorman", "Frost"}) {
      EXPECT_EQ(table[name].kit(), Names{"HK VP70 pistol"});
    }
  }
  EXPECT_FALSE(content.missions_of(Role::BugHunt).empty());
}

TEST(BugHunt, A10_5_ItIsWonWhenTheTrackerDeckIsUsedUpAndNoEnemyRemains) {
  Table waiting(bug_hunt({"H"}, 3));
  EXPECT_EQ(waiting.finishes_round().result(), std::nullopt);
  EXPECT_EQ(waiting.finishes_round().result(), Ending::Complete);

  Table hunting(bug_hunt({"H o a"}, 2));
  EXPECT_EQ(hunting.finishes_round().result(), std::nullopt);
  hunting["Hicks"].shoots('a', Slot::Backup);
  EXPECT_EQ(hunting.finishes_round().result(), Ending::Complete);

  EXPECT_EQ(Table(bug_hunt({"H|x"}, 2)).finishes_round().result(), std::nullopt);
}

TEST(BugHunt, A10_5_ItIsLostLikeAnyOtherMission) {
  EXPECT_EQ(Table(bug_hunt({"H a"}, 2)).rolls({7}).finishes_round().result(), Ending::SquadLost);
}

}  // namespace
}  // namespace aliens::test
