// The skills of section 12 that cost a heroic point.

#include "tests/common/games/mars/rules/table.hpp"

namespace mars::test {
namespace {

constexpr Option kAuthority(Step::Use, Skill::Authority);

// The Martians will lead the next round.
Layout before_a_claim() {
  return {.figures = {{"Commander", at(8, 8)}, {"Eva", at(1, 1)}, {"Trooper", at(1, 1)}},
          .alone = true};
}

TEST(Authority, M12_3_TakesTheFirstTurnBeginningWithThatFigure) {
  Table table(before_a_claim());
  table.finishes_round();
  table.humans.chooses(kAuthority);
  EXPECT_EQ(table["Eva"].heroic_points(), 3);
  EXPECT_THAT(table.humans.options(), ElementsAre(Option(Step::Select, table["Eva"].id())));
  EXPECT_FALSE(table["Eva"].can(Step::Heroic));
  table["Eva"].stops();
  table["Trooper"].stops();
  EXPECT_EQ(table.turn(), Martians);
}

TEST(Authority, M12_3_MayBeDeclined) {
  Table table(before_a_claim());
  table.finishes_round();
  table.humans.is_done();
  EXPECT_EQ(table.turn(), Martians);
  EXPECT_EQ(table["Eva"].heroic_points(), 4);
}

TEST(Authority, M12_3_IfBothSidesPayTheNormalOrderStands) {
  Layout layout = before_a_claim();
  layout.amend = with_profile("Commander", [](Profile& it) { it.skills.add(Skill::Authority); });
  Table table(layout);
  table.finishes_round();
  table.humans.chooses(kAuthority);
  table.martians.chooses(kAuthority);
  EXPECT_EQ(table.turn(), Martians);
  EXPECT_EQ(table["Eva"].heroic_points(), 3);
  EXPECT_EQ(table["Commander"].heroic_points(), 1);
}

TEST(NaturalLeader, M12_5_ActivatesOneReadyHeroWithinTwoAsPartOfHerActivation) {
  Table table({.figures = {{"Ashley", at(1, 1)},
                           {"Deke", at(5, 1)},
                           {"Phil", at(3, 3)},
                           {"Troy", at(6, 1)},
                           {"Joe", at(3, 1), kMarked},
                           {"Sergeant", at(3, 1)}}});
  table["Ashley"].moves_to(at(3, 1)).uses(Skill::NaturalLeader);
  EXPECT_THAT(table.humans.figures(Step::Select), ElementsAre("Deke", "Phil"));
  table["Deke"].stops();
  EXPECT_EQ(table.humans.prompt(), Prompt::Turn);
  table["Troy"].stops();
  EXPECT_EQ(table.turn(), Martians);
}

TEST(FollowMe, M12_10_IsForReadySoldiersWithinTwo) {
  Table table({.figures = {{"Sergeant", at(1, 1)},
                           {"HMG", at(3, 3)},
                           {"Rocket", at(4, 1)},
                           {"Trooper", at(1, 1), kMarked},
                           {"Deke", at(1, 1)},
                           {"Grunt", at(2, 2)}}});
  table["Sergeant"].uses(Skill::FollowMe);
  EXPECT_THAT(table.humans.figures(Step::Select), ElementsAre("HMG"));
  table.humans.is_done();
  EXPECT_FALSE(table["HMG"].is_marked());
}

TEST(FollowMe, M12_10_ActivatesUpToFourAsPartOfOneActivation) {
  Table table({.figures = {{"Commander", at(1, 1)}, {"Grunt", at(2, 2), kReady, 6}}});
  table["Commander"].uses(Skill::FollowMe);
  for (const char* grunt : {"Grunt", "Grunt 2", "Grunt 3", "Grunt 4"}) {
    EXPECT_EQ(table.martians.prompt(), Prompt::Orders);
    table[grunt].moves_to(at(4, 4));
  }
  EXPECT_EQ(table.martians.prompt(), Prompt::Turn);
  table["Grunt 5"].stops();
  EXPECT_EQ(table.turn(), Humans);
}

TEST(FollowMe, M12_10_AFollowerMayGiveOrdersOfItsOwn) {
  Table table({.figures = {{"Commander", at(1, 1)},
                           {"Commander", at(3, 1)},
                           {"Freezer", at(5, 1)},
                           {"Grunt", at(1, 4)},
                           {"Grunt", at(1, 3)}}});
  table["Commander"].uses(Skill::FollowMe);
  table["Commander 2"].moves_to(at(4, 1)).uses(Skill::FollowMe);
  table["Freezer"].stops();
  EXPECT_THAT(table.martians.figures(Step::Select), ElementsAre("Grunt 2"));
}

TEST(LordOfBattle, M12_12_IsFollowMeFromAnySquare) {
  Table table({.figures = {{"General Tor", at(1, 1)},
                           {"Freezer", at(1, 1)},
                           {"Grunt", at(4, 8)},
                           {"Commander", at(8, 4)}}});
  table["General Tor"].uses(Skill::LordOfBattle).does({Step::Point, at(6, 6)});
  EXPECT_THAT(table.martians.figures(Step::Select), ElementsAre("Commander", "Grunt"));
  EXPECT_EQ(table["General Tor"].heroic_points(), 4);
}

Layout before_troy() { return {.figures = {{"Troy", at(4, 4)}, {"Grunt", at(8, 4)}}}; }

TEST(TooManyLateNights, M12_14_GivesAFreeStepAfterAShotThatFailsToKill) {
  Table table(before_troy());
  EXPECT_FALSE(table["Troy"].can_use(Skill::TooManyLateNights));
  table["Troy"].shoots("Grunt").uses(Skill::TooManyLateNights);
  EXPECT_EQ(table["Troy"].squares(), within(1, at(4, 4)).without(at(4, 4)));
  EXPECT_THAT(table["Troy"].targets(), IsEmpty());
  table["Troy"].moves_to(at(3, 4)).moves_to(at(2, 4));
  EXPECT_EQ(table["Troy"].heroic_points(), 2);
}

TEST(TooManyLateNights, M12_14_NotAfterAKill) {
  Table table(before_troy());
  table.rolls({7, 7});
  EXPECT_FALSE(table["Troy"].shoots("Grunt").can_use(Skill::TooManyLateNights));
}

TEST(TooManyLateNights, M12_14_OnlyImmediately) {
  Table table(before_troy());
  table["Troy"].shoots("Grunt").moves_to(at(3, 4));
  EXPECT_FALSE(table["Troy"].can_use(Skill::TooManyLateNights));
}

Layout before_joe() {
  return {.figures = {{"Joe", at(1, 1)},
                      {"Grunt", at(5, 1), kReady, 2},
                      {"Freezer", at(6, 3)},
                      {"Commander", at(7, 5)}},
          .critters = {at(1, 2)},
          .artefacts = {at(2, 1), at(3, 1)}};
}

void tinker(Table& table, Square artefact, int face) {
  table.rolls({face});
  table["Joe"].moves_to(artefact).uses(Skill::FixinStuff);
}

TEST(FixinStuff, M12_18_OnOneToThreeTheArtefactIsWasted) {
  Table table(before_joe());
  tinker(table, at(2, 1), 3);
  EXPECT_THAT(table["Joe"].targets(), IsEmpty());
  EXPECT_EQ(table["Joe"].heroic_points(), 3);
  EXPECT_EQ(table.field().counters.collected[Humans], 0);
  EXPECT_THAT(table.field().counters.face_up[Humans], IsEmpty());
}

TEST(FixinStuff, M12_18_OnFourToSixItIsAGunOfRangeFour) {
  for (const int face : {4, 6}) {
    Table table(before_joe());
    tinker(table, at(2, 1), face);
    EXPECT_THAT(table["Joe"].targets(), ElementsAre("Freezer", "Grunt", "Grunt 2"));
    EXPECT_EQ(table["Joe"].shoots("Grunt", Weapon::Blaster).pool(), dice(4, 5));
    EXPECT_FALSE(table["Grunt"].is_marked());
  }
}

TEST(FixinStuff, M12_18_OnSevenOrEightItFreezesAtRangeThree) {
  for (const int face : {7, 8}) {
    Table table(before_joe());
    tinker(table, at(2, 1), face);
    EXPECT_THAT(table["Joe"].targets(), ElementsAre("Grunt"));
    EXPECT_EQ(table["Joe"].shoots("Grunt", Weapon::FreezePistol).pool(), dice(4, 5));
    EXPECT_TRUE(table["Grunt"].is_marked() && table["Grunt 2"].is_marked());
  }
}

TEST(FixinStuff, M12_18_WithBothWeaponsHePicksOneForEachShot) {
  Table table(before_joe());
  tinker(table, at(2, 1), 4);
  table.finishes_round();
  tinker(table, at(3, 1), 8);
  EXPECT_TRUE(table["Joe"].can({Step::Shoot, table["Grunt"].id(), Weapon::Blaster}));
  EXPECT_TRUE(table["Joe"].can({Step::Shoot, table["Grunt"].id(), Weapon::FreezePistol}));
}

TEST(FixinStuff, M12_18_HeMayCollectItInsteadAndCanMakeNothingOfACritter) {
  Table table(before_joe());
  EXPECT_FALSE(table["Joe"].moves_to(at(1, 2)).can_use(Skill::FixinStuff));
  table["Joe"].moves_to(at(2, 1)).stops();
  EXPECT_EQ(table.field().counters.collected[Humans], 1);
  EXPECT_EQ(table["Joe"].heroic_points(), 4);
}

}  // namespace
}  // namespace mars::test
