// Sections 5 and 7: the turn, and using cards in play.

#include "tests/common/games/invaders/rules/table.hpp"

namespace invaders::test {
namespace {

TEST(Turn, I5_1_TheInvadersTurnIsDrawThenMainThenAttack) {
  using enum Happened;
  Table table{{.turn = Mankind, .hands = {"Kraken"}}};
  table.mankind.ends_turn();
  table.invader.plays("Kraken").in(Eurasia).ends_turn();
  EXPECT_THAT(table.order_of({TurnBegan, Drew, Played, Attacked}),
              ElementsAre(TurnBegan, Drew, Drew, Played, Attacked, Attacked, Attacked,  //
                          TurnBegan, Drew, Drew));
}

TEST(Turn, I5_1_MankindHasNoAttackPhase) {
  Table table{{.turn = Mankind, .invader = {"Medusa", "Medusa"}}};
  table.mankind.ends_turn();
  EXPECT_THAT(table.events(Happened::Attacked), IsEmpty());
  EXPECT_EQ(table.plot(), 10);
}

TEST(Turn, I5_2_EachSideDrawsTwoUnaskedOnItsFirstTurnToo) {
  Table table{NewGame{}};
  table.mankind.places_hero(Eurasia);
  table.invader.ends_turn();
  EXPECT_EQ(table.invader.drawn(), 5 + 2);
  EXPECT_EQ(table.mankind.drawn(), 5 + 2);
}

TEST(Turn, I5_2_ThereIsNoHandLimit) {
  Table table{{.spare = {.invader = 40}}};
  table.goes_round();
  EXPECT_THAT(table.invader.hand(), SizeIs(42));
}

TEST(Turn, I5_3_ActionsComeInAnyOrderAndNumberUntilThePlayerStops) {
  Table table{{.invader = {"Anthraxus"}, .hands = {"Kraken", "Kraken"}}};
  table.invader.activates(Moon);
  table.invader.plays("Kraken").in(Africa);
  table.invader.draws_by_plot();
  table.invader.uses("Anthraxus");
  table.invader.activates(Atmosphere);
  table.invader.plays("Kraken").in(PacificRim);
  EXPECT_EQ(table.invader.prompt(), Prompt::Main);
  table.invader.ends_turn();
  EXPECT_EQ(table.mankind.prompt(), Prompt::Main);
}

TEST(Turn, I5_3_AnActionWithNothingToChooseMustBeConfirmed) {
  for (const Option action :
       {Option::play(id_of("Nanobots")), Option::activate(Moon), Option(Step::PlotDraw)}) {
    Table table{{.hands = {"Nanobots"}}};
    const Board before = table.state().board;
    EXPECT_EQ(table.invader.chooses(action).prompt(), Prompt::Confirm);
    EXPECT_EQ(table.state().board, before);
    table.invader.chooses(Step::Confirm);
    EXPECT_NE(table.state().board, before);
  }
}

TEST(Turn, I5_4_EveryTurnMeansOnEntryAndThenEachOfItsOwnersTurns) {
  Table table{{.hands = {"Goo-sprayer"}}};
  table.invader.plays("Goo-sprayer").in(Eurasia);
  EXPECT_EQ(table.tokens_on("Goo-sprayer"), 1);
  table.invader.ends_turn();
  EXPECT_EQ(table.tokens_on("Goo-sprayer"), 1);
  table.mankind.ends_turn();
  EXPECT_EQ(table.tokens_on("Goo-sprayer"), 2);
}

TEST(Turn, I5_4_EveryTurnEffectsFollowTheDrawOldestCardFirst) {
  using enum Happened;
  Table table{{.mankind = {{"Geneva", Africa}, {"Bio-weapon", PacificRim}, "Forlorn Hope"}}};
  table.invader.ends_turn();
  EXPECT_THAT(table.order_of({Drew, OpsChanged, TokensChanged, PowerChanged}),
              ElementsAre(Drew, Drew, OpsChanged, TokensChanged, PowerChanged));
}

TEST(Turn, I5_4_AnEveryTurnEffectCannotBeDeclined) {
  Table table{{.mankind = {"Forlorn Hope"}}};
  table.invader.ends_turn();
  EXPECT_EQ(table.mankind.prompt(), Prompt::Main);
  EXPECT_EQ(table.bonus_of("Forlorn Hope"), -1);
}

TEST(Using, I7_1_EachCardIsUsedOnceATurnAndStays) {
  Table table{{.invader = {"Anthraxus", "Anthraxus"}}};
  table.invader.uses("Anthraxus").uses("Anthraxus");
  EXPECT_FALSE(table.invader.can_use("Anthraxus"));
  EXPECT_THAT(table.invader.column(Eurasia), SizeIs(2));
  table.goes_round();
  EXPECT_TRUE(table.invader.can_use("Anthraxus"));
}

TEST(Using, I7_1_OnlyItsOwnerUsesACardAndOnlyInItsMainPhase) {
  Table table{{.mankind = {"Ramses Sub"}, .hands = {"Kraken", "Codebreakers"}}};
  EXPECT_FALSE(table.invader.can_use("Ramses Sub"));
  table.invader.plays("Kraken").in(Eurasia);
  EXPECT_FALSE(table.mankind.can_use("Ramses Sub"));
  table.mankind.passes();
}

TEST(Using, I7_1_ACardMayLeavePlayByItsOwnAbility) {
  Table table{{.turn = Mankind, .mankind = {"Commandos"}}};
  table.mankind.uses("Commandos");
  EXPECT_FALSE(table.in_play("Commandos"));
}

TEST(Using, I7_1_AHeroWithTwoAbilitiesUsesOneATurn) {
  Table table{{.turn = Mankind, .mankind = {"Test Pilot"}}};
  table.mankind.uses("Test Pilot").ability(0).to(Africa);
  EXPECT_FALSE(table.mankind.can_use("Test Pilot"));
}

TEST(Using, I7_2_TheFirstTokenIsGainedOrLostInTheTurnOfEntry) {
  Table table{{.turn = Mankind, .hands = {"Bio-weapon", "Forlorn Hope"}}};
  table.mankind.plays("Bio-weapon").in(Eurasia);
  table.mankind.plays("Forlorn Hope").in(Eurasia);
  EXPECT_EQ(table.tokens_on("Bio-weapon"), 1);
  EXPECT_EQ(table.bonus_of("Forlorn Hope"), -1);
}

TEST(Using, I7_2_AnAbilityMayBeUsedInTheTurnOfEntry) {
  Table table{{.hands = {"Anthraxus"}}};
  table.invader.plays("Anthraxus").in(Eurasia).uses("Anthraxus");
  EXPECT_EQ(table.mankind.drained(), 1);
}

TEST(Using, I7_3_AnyNumberOfALocationsTokensMayBeSpentInATurn) {
  Table table{{.turn = Mankind, .hands = {"Mount Rushmore"}, .spare = {.mankind = 20}}};
  table.mankind.plays("Mount Rushmore").in(Eurasia).activates(CleanSlate);
  for (int token = 0; token < 8; ++token) table.mankind.spends_token("Mount Rushmore");
  EXPECT_EQ(table.tokens_on("Mount Rushmore"), 0);
}

TEST(Using, I7_3_ACardMayLimitItsTokensToOneATurn) {
  Table table{{.turn = Mankind, .mankind = {"Nairobi"}, .damage = {{Eurasia, 3}}}};
  table.mankind.uses("Nairobi").in(Eurasia);
  EXPECT_GT(table.tokens_on("Nairobi"), 0);
  EXPECT_FALSE(table.mankind.can_use("Nairobi"));
}

TEST(Using, I7_4_AMoveNeedsAFreeSlot) {
  Table table{{.invader = {"Lamprey"}, .full = {{Invader, Africa}}}};
  EXPECT_THAT(table.invader.uses("Lamprey").zones(), ElementsAre(PacificRim));
  table.invader.goes_back();
}

TEST(Using, I7_4_SomeCardsMoveToAnAdjacentZoneAndOthersToAny) {
  Table table{{.zone = PacificRim, .invader = {"Squid Lander", "Lamprey"}}};
  EXPECT_THAT(table.invader.uses("Squid Lander").zones(), ElementsAre(Eurasia));
  table.invader.goes_back();
  EXPECT_THAT(table.invader.uses("Lamprey").zones(), ElementsAre(Eurasia, Africa));
  table.invader.goes_back();
}

TEST(Using, I7_4_MankindCannotMakeRoomForAMoveSoTheAbilityIsNotOffered) {
  const Table table{{.turn = Mankind,
                     .zone = PacificRim,
                     .mankind = {"Mako Walker"},
                     .full = {{Mankind, Eurasia}}}};
  EXPECT_FALSE(table.mankind.can_use("Mako Walker"));
  EXPECT_THAT(
      table.mankind.briefing().barred,
      Contains(Barred{Option::use(table.piece("Mako Walker").id), Obstacle::NowhereToMove}));
}

TEST(Using, I7_4_AMovedCardKeepsItsTokens) {
  Table table{{.invader = {Placed("Squid Lander").with_power_tokens(2)}}};
  table.invader.uses("Squid Lander").to(Africa);
  EXPECT_EQ(table.power_of("Squid Lander"), 4);
}

}  // namespace
}  // namespace invaders::test
