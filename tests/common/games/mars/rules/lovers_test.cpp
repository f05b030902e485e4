// M12.7

#include "tests/common/games/mars/rules/table.hpp"

namespace mars::test {
namespace {

TEST(Lovers, M12_7_NeitherEndsAMoveMoreThanOneFromTheOther) {
  Table table({.figures = {{"Buddy", at(3, 4)}, {"Brandi", at(4, 4)}}});
  EXPECT_EQ(table["Buddy"].squares(), within(1, at(4, 4)).without(at(3, 4)));
  EXPECT_EQ(table["Brandi"].squares(), within(1, at(3, 4)).without(at(4, 4)));
}

TEST(Lovers, M12_7_OnlyTheEndOfAMoveIsChecked) {
  // The only way from (3,4) to (3,5) is round these walls, by a square that is 2 from Brandi.
  Table table({.figures = {{"Buddy", at(3, 4)}, {"Brandi", at(4, 4)}},
               .solid = {above(at(3, 4)), right_of(at(3, 4)), right_of(at(3, 5))}});
  EXPECT_FALSE(table["Buddy"].can_move_to(at(2, 4)));
  table["Buddy"].moves_to(at(3, 5));
  EXPECT_EQ(column_of(table.events(Happened::Moved).at(0).square), 2);
}

TEST(Lovers, M12_7_IfForcedApartTheyMayNotWidenTheGap) {
  Table table({.figures = {{"Buddy", at(4, 4)}, {"Brandi", at(7, 4)}}});
  EXPECT_TRUE(table["Buddy"].can_move_to(at(4, 6)));
  EXPECT_TRUE(table["Buddy"].can_move_to(at(5, 4)));
  EXPECT_FALSE(table["Buddy"].can_move_to(at(3, 4)));
}

TEST(Lovers, M12_7_AnExitEndsTheTetherButBereavesNobody) {
  const Square door = scenario(8).loot->exits.front();
  Table table({.scenario = 8, .figures = {{"Buddy", door}, {"Brandi", door}}});
  table["Buddy"].exits();
  EXPECT_EQ(table["Brandi"].squares(), within(2, door).without(door));
  table["Brandi"].buys_an_action().stops();
  EXPECT_FALSE(table["Brandi"].can(Step::Heroic));
}

Layout with_buddy(Conditions buddy) {
  return {.figures = {{"Brandi", at(1, 1)},
                      {"Buddy", at(1, 1), buddy},
                      {"Grunt", at(3, 1)},
                      {"Grunt", at(1, 3)}}};
}

TEST(Lovers, M12_7_KillsGainNothingWhileBothLive) {
  Table table(with_buddy(kReady));
  table.rolls({7, 7});
  EXPECT_EQ(table["Brandi"].shoots("Grunt").heroic_points(), 3);
}

TEST(Lovers, M12_7_TheBereavedGainsAPointForEachKillUntilTheTurnEnds) {
  Table table(with_buddy(kDead));
  table.rolls({7, 7});
  EXPECT_EQ(table["Brandi"].shoots("Grunt").heroic_points(), 4);
  table.finishes_turn();
  EXPECT_EQ(table["Brandi"].heroic_points(), 3);
}

TEST(Lovers, M12_7_TheBereavedSpendsWithoutLimitTheGainedPointsFirst) {
  Table table(with_buddy(kDead));
  const Actor brandi = table["Brandi"];
  table.rolls({7, 7});
  brandi.shoots("Grunt").buys_an_action().shoots("Grunt 2").buys_an_action().moves_to(at(2, 2));
  table.finishes_turn();
  EXPECT_EQ(brandi.heroic_points(), 2);
}

TEST(Lovers, M12_7_CountAsTwoAndSoCannotBeTheOneChosenHero) {
  Table table(NewGame{.scenario = 6});
  table.humans.is_done();
  table.martians.chooses({Step::Orient, 0});
  EXPECT_EQ(table.humans.prompt(), Prompt::ChooseHero);
  EXPECT_FALSE(table.humans.can({Step::Choose, profile_named("Buddy")}));
  EXPECT_FALSE(table.humans.can({Step::Choose, profile_named("Brandi")}));
}

}  // namespace
}  // namespace mars::test
