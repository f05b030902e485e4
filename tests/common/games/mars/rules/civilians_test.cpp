// M12.15

#include "tests/common/games/mars/rules/table.hpp"

namespace mars::test {
namespace {

TEST(Civilians, M12_15_ThoseWithinTwoOfAMartianScatterThreeAsAHumanTurnOpens) {
  Table table({.figures = {{"Grunt", at(1, 1)}, {"Civilian", at(3, 3)}, {"Civilian", at(4, 1)}}});
  table["Grunt"].stops();
  EXPECT_EQ(table["Civilian"].square(), at(3, 3));
  table.rolls({5});
  table.martians.ends_turn();
  EXPECT_EQ(table["Civilian"].square(), at(6, 3));
  EXPECT_EQ(table["Civilian 2"].square(), at(4, 1));
}

TEST(Civilians, M12_15_OneThatRunsIntoMartiansIsCapturedWithoutAFight) {
  Table table({.figures = {{"Grunt", at(3, 1)}, {"Civilian", at(2, 1)}}});
  table.rolls({5});
  table.finishes_turn();
  EXPECT_EQ(table.field().counters.collected[Martians], 1);
  EXPECT_THAT(table.events(Happened::Attacked), IsEmpty());
}

TEST(Civilians, M12_15_CountAsCrittersOrArtefactsForWhoeverIsAloneWithThem) {
  for (const auto& [figure, side] : {std::pair("Grunt", Martians), {"Trooper", Humans}}) {
    Table table(
        {.scenario = 1, .figures = {{figure, at(1, 1)}, {"Civilian", at(2, 1), kReady, 2}}});
    table[figure].moves_to(at(2, 1));
    EXPECT_THAT(table.field().civilians(), IsEmpty());
    EXPECT_EQ(table.field().counters.collected[side], 2);
    EXPECT_EQ(table.team(side).points(), 1);
  }
}

TEST(Civilians, M12_15_WithBothSidesOneStaysAndIsNoFriendInTheFight) {
  Table table({.figures = {{"Grunt", at(1, 1)}, {"Trooper", at(1, 1)}, {"Civilian", at(1, 1)}}});
  EXPECT_THAT(table["Grunt"].targets(Step::Fight), ElementsAre("Trooper"));
  table["Grunt"].fights("Trooper");
  EXPECT_EQ(table["Civilian"].whereabouts(), Whereabouts::OnBoard);
  table.rolls({7});
  table.humans.dodges();
  EXPECT_EQ(table["Trooper"].pool(), dice(3, 6));
  EXPECT_EQ(table.field().counters.collected[Martians], 1);
}

TEST(Civilians, M12_15_CannotBeTargetedOrHaveCardsPlayedOnThem) {
  Table table({.figures = {{"Grunt", at(1, 1)}, {"Civilian", at(4, 1)}},
               .hands = {"Tractor Beam", "Dread Broadcast", "Shrink Ray", "Sprint"}});
  EXPECT_THAT(table["Grunt"].targets(), IsEmpty());
  for (const char* card : {"Tractor Beam", "Dread Broadcast", "Shrink Ray"}) {
    EXPECT_FALSE(table.martians.can_play(card)) << card;
  }
  table.finishes_turn();
  EXPECT_FALSE(table.humans.can_play("Sprint"));
}

TEST(Civilians, M12_15_AreHitByAreaAttacks) {
  Table table({.figures = {{"Grunt", at(8, 8)}, {"Civilian", at(2, 2)}}, .deck = {"Flying Car"}});
  table.rolls({2, 2, 7});
  table.finishes_round();
  EXPECT_EQ(table["Civilian"].pool(), dice(3, 6));
  EXPECT_TRUE(table["Civilian"].is_dead());
}

TEST(Civilians, M12_15_TakeUpRoomAndGiveCover) {
  Table table(
      {.figures = {{"Grunt", at(1, 1)}, {"Civilian", at(2, 1), kReady, 6}, {"Deke", at(4, 1)}}});
  EXPECT_FALSE(table["Grunt"].can_move_to(at(2, 1)));
  EXPECT_EQ(table["Grunt"].shoots("Deke").pool(), dice(3, 4));
}

TEST(Civilians, M12_15_NeitherActivateNorKeepARoundOrASideGoing) {
  Table table({.figures = {{"Trooper", at(1, 1)}, {"Grunt", at(3, 1)}, {"Civilian", at(8, 8)}},
               .alone = true});
  EXPECT_THAT(table.humans.figures(Step::Select), ElementsAre("Trooper"));
  table.finishes_round();
  table.finishes_turn();
  table.rolls({7});
  table["Grunt"].shoots("Trooper");
  EXPECT_EQ(table.field().round, 2);
  EXPECT_EQ(table.result(), (Result{Ending::WipedOut, Martians}));
}

}  // namespace
}  // namespace mars::test
