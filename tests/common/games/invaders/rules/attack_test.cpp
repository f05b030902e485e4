// Section 11, and the one strategy that belongs to the attack phase.

#include "tests/common/games/invaders/rules/table.hpp"

namespace invaders::test {
namespace {

auto comparison(Zone zone, int attack, int defence) {
  return testing::AllOf(testing::Field(&SeenEvent::zone, zone),
                        testing::Field(&SeenEvent::amount, attack),
                        testing::Field(&SeenEvent::total, defence));
}

// So that no test here depends on what the bundled Guerillas cost or prevent.
SharedCardSet with_guerillas_preventing(int amount) {
  return with_card("Guerillas", "prevents = " + std::to_string(amount));
}

TEST(Attack, I11_1_EveryZoneIsComparedInOrderWithoutAsking) {
  Table table{{.mankind = {Placed("Hacker").turned()}}};
  table.invader.ends_turn();
  EXPECT_THAT(table.events(Happened::Attacked),
              ElementsAre(comparison(PacificRim, 0, 3), comparison(Eurasia, 0, 5),
                          comparison(Africa, 0, 3)));
}

TEST(Attack, I11_1_OneZonesSpareDefenceDoesNotHelpAnother) {
  Table table{{.invader = {{"Medusa", PacificRim}, {"Medusa", Africa}}, .mankind = {"Hacker"}}};
  table.invader.ends_turn();
  EXPECT_EQ(table.mankind.drained(), 2 + 2);
}

TEST(Attack, I11_2_AttackIsTheSumOfTheInvadersColumn) {
  Table table{{.invader = {"Medusa", "Kraken", Placed("Squid Lander").with_power_tokens(-3)}}};
  table.invader.ends_turn();
  EXPECT_THAT(table.events(Happened::Attacked), Contains(comparison(Eurasia, 5 + 3 - 1, 5)));
}

TEST(Attack, I11_3_DefenceIsTheColumnWithoutATurnedHeroPlusTheZonesCurrentPower) {
  Table table{{.mankind = {"Ramses Sub", "Shanty Town", Placed("Veteran").turned()},
               .damage = {{Eurasia, 2}}}};
  table.invader.ends_turn();
  EXPECT_THAT(table.events(Happened::Attacked), Contains(comparison(Eurasia, 0, 1 + 1 + 3)));
}

TEST(Attack, I11_3_NeitherSumIsFlooredAtZero) {
  Table table{{.invader = {Placed("Kraken").with_power_tokens(-4)},
               .mankind = {Placed("Ramses Sub").with_power_tokens(-9)}}};
  table.invader.ends_turn();
  EXPECT_THAT(table.events(Happened::Attacked), Contains(comparison(Eurasia, -1, -3)));
  EXPECT_EQ(table.mankind.drained(), 2);
}

TEST(Attack, I11_4_MankindDrainsTheDifference) {
  Table table{{.invader = {"Kraken", "Medusa"}, .mankind = {"Shanty Town"}}};
  EXPECT_EQ(table.invader.offer(Option::activate(Atmosphere)).attack_drain, 2);
  table.invader.ends_turn();
  EXPECT_EQ(table.mankind.drained(), 2);
}

TEST(Attack, I11_4_NothingHappensOnATieOrLess) {
  Table table{{.invader = {"Medusa", {"Squid Lander", PacificRim}}}};
  table.invader.ends_turn();
  EXPECT_EQ(table.mankind.drained(), 0);
  EXPECT_EQ(table.invader.drained(), 0);
}

TEST(Attack, I11_4_AnAttackDestroysNoCardAndLowersNoZone) {
  Table table{{.invader = {"Medusa", "Medusa", "Kraken"}, .mankind = {"Shanty Town"}}};
  table.invader.ends_turn();
  EXPECT_EQ(table.power_of("Shanty Town"), 1);
  EXPECT_EQ(table.power_of(Eurasia), 5);
}

TEST(Prevention, I11_5_APreventedDrainDoesNotHappen) {
  Table table{{.cards = with_guerillas_preventing(2),
               .invader = {"Medusa", "Kraken"},
               .hands = {"Guerillas"}}};
  table.invader.ends_turn();
  table.mankind.plays("Guerillas");
  EXPECT_EQ(table.mankind.drained(), 3 - 2);
}

TEST(Prevention, I11_5_TheChanceComesBeforeEachZonesDrainWithTheAmountKnown) {
  Table table{{.invader = {{"Medusa", PacificRim}, "Medusa", "Kraken"}, .hands = {"Guerillas"}}};
  table.invader.ends_turn();
  EXPECT_EQ(table.mankind.remaining(), 2);
  EXPECT_THAT(table.mankind.discards(), IsEmpty());
  table.mankind.passes();
  EXPECT_EQ(table.mankind.remaining(), 3);
  EXPECT_THAT(table.mankind.discards(), SizeIs(2));
  table.mankind.passes();
}

TEST(Prevention, I11_5_TheChanceComesEvenOnAnEmptyDeck) {
  Table table{{.cards = with_guerillas_preventing(1),
               .invader = {"Anthraxus"},
               .hands = {"Guerillas"},
               .deck_size = {.mankind = 0}}};
  table.invader.uses("Anthraxus");
  table.mankind.plays("Guerillas");
  EXPECT_EQ(table.ending(), std::nullopt);
}

TEST(Prevention, I11_5_SeveralCardsMayMeetOneDrain) {
  Table table{{.cards = with_guerillas_preventing(1),
               .invader = {"Medusa", "Kraken"},
               .hands = {"Guerillas", "Guerillas"}}};
  table.invader.ends_turn();
  table.mankind.plays("Guerillas").plays("Guerillas");
  EXPECT_EQ(table.mankind.drained(), 1);
}

TEST(Prevention, I11_5_APreventionCanBeCancelledAndMankindMayTryAgain) {
  Table table{{.cards = with_guerillas_preventing(2),
               .invader = {"Medusa", "Kraken"},
               .hands = {"Guerillas", "Guerillas", "Psychic Static"}}};
  table.invader.ends_turn();
  table.mankind.plays("Guerillas");
  table.invader.plays("Psychic Static");
  EXPECT_EQ(table.mankind.remaining(), 3);
  table.mankind.plays("Guerillas");
  EXPECT_EQ(table.mankind.drained(), 1);
}

TEST(Prevention, I11_5_PreventionBeyondTheAmountIsLost) {
  Table table{{.cards = with_guerillas_preventing(9),
               .invader = {{"Medusa", PacificRim}, "Medusa", "Kraken"},
               .hands = {"Guerillas"}}};
  table.invader.ends_turn();
  table.mankind.plays("Guerillas");
  EXPECT_EQ(table.mankind.drained(), 3);
}

TEST(Prevention, I11_5_APreventionCardIsPlayedOnlyInItsWindow) {
  const Table table{{.turn = Mankind, .hands = {"Guerillas"}}};
  EXPECT_FALSE(table.mankind.can_play("Guerillas"));
}

TEST(Check, I11_6_TheMarkerFallsByOneWhenMankindHasNotDrained) {
  Table table{Layout{}};
  table.invader.ends_turn();
  EXPECT_EQ(table.plot(), 9);
}

TEST(Check, I11_6_ItComesOnTopOfTheTurnsOtherMoves) {
  Table table{Layout{}};
  table.invader.draws_by_plot().activates(Moon).ends_turn();
  EXPECT_EQ(table.plot(), 10 - 1 - 2 - 1);
}

TEST(Check, I11_6_OneCardDrainedInTheAttackIsEnough) {
  Table table{{.zone = PacificRim, .invader = {"Medusa"}, .mankind = {"Shanty Town"}}};
  table.invader.ends_turn();
  EXPECT_EQ(table.plot(), 10);
}

TEST(Check, I11_6_ADrainInTheMainPhaseCountsForThatTurnOnly) {
  Table table{{.hands = {"Whispering Plague"}}};
  table.invader.plays("Whispering Plague");
  table.goes_round();
  EXPECT_EQ(table.plot(), 10);
  table.invader.ends_turn();
  EXPECT_EQ(table.plot(), 9);
}

TEST(Check, I11_7_ADrainThatMankindPaysDoesNotCount) {
  Table table{{.cards = with_card("Guerillas", "drain = 1\nprevents = 9"),
               .invader = {"Medusa", "Kraken"},
               .hands = {"Guerillas"}}};
  table.invader.ends_turn();
  table.mankind.plays("Guerillas");
  EXPECT_EQ(table.mankind.drained(), 1);
  EXPECT_EQ(table.plot(), 9);
}

TEST(Check, I11_7_LoweringAZoneIsNoDrainAndNorDoTheInvadersOwnDrainsCount) {
  Table table{{.hands = {"Fist of Xerxes"}}};
  table.invader.plays("Fist of Xerxes").in(Eurasia).ends_turn();
  EXPECT_EQ(table.plot(), 9);
}

TEST(Attack, I11_8_MankindDoesNotAttackAndNorDoesTheInvaderOutOfTurn) {
  Table table{{.turn = Mankind, .invader = {{"Medusa", PacificRim}}, .mankind = {"NORAD"}}};
  table.mankind.ends_turn();
  EXPECT_EQ(table.invader.drained(), 0);
  EXPECT_EQ(table.mankind.drained(), 0);
}

TEST(Attack, I11_8_BlackNarcissusLetsItsColumnAttackWithoutATurnedHero) {
  Table table{{.turn = Mankind,
               .invader = {"Kraken"},
               .mankind = {"Black Narcissus", Placed("Ramses Sub").with_power_tokens(9),
                           Placed("Veteran").turned()}}};
  table.mankind.ends_turn();
  EXPECT_EQ(table.invader.drained(), table.power_of("Black Narcissus") + 10 - 3);
}

TEST(Pods, I9_9_ADefendersPowerChangesSidesForThisTurn) {
  Table table{{.invader = {"Medusa"}, .mankind = {Placed("Ramses Sub").with_power_tokens(2)}}};
  table.invader.activates(Pods).on("Ramses Sub");
  EXPECT_THAT(table.events(Happened::Attacked), Contains(comparison(Eurasia, 5 + 3, 5)));
  EXPECT_EQ(table.mankind.drained(), 3);
  EXPECT_EQ(table.front(Eurasia), (Front{.attack = 5, .defence = 5 + 3}));
}

TEST(Pods, I9_9_OnlyADefenderOrTheHeroCanBeChosen) {
  Table table{{.mankind = {"Ramses Sub", "New York", "Shield Dome"}}};
  EXPECT_THAT(table.invader.activates(Pods).targets(), ElementsAre("Ramses Sub", "Hacker"));
  table.invader.goes_back();
}

TEST(Pods, I9_9_WhatCanBeChosenIsASetValue) {
  Table table{{.cards = with_value("pods_snatch", R"(["Location"])"),
               .mankind = {"Ramses Sub", "New York"}}};
  EXPECT_THAT(table.invader.activates(Pods).targets(), ElementsAre("New York"));
  table.invader.goes_back();
}

TEST(Pods, I9_9_TheyEndTheMainPhaseAndTheirDrainComesBeforeTheZones) {
  using enum Happened;
  Table table{{.mankind = {"Ramses Sub"}}};
  table.invader.activates(Pods).on("Ramses Sub");
  EXPECT_THAT(table.order_of({Snatched, Attacked, Drained, CheckFailed}),
              ElementsAre(Snatched, Drained, Drained, Attacked, Attacked, Attacked, CheckFailed));
  EXPECT_EQ(table.invader.drained(), 2);
  EXPECT_EQ(table.turn(), Mankind);
}

TEST(Pods, I9_9_AnInvaderWhoCannotPayLosesBeforeAWinningAttack) {
  Table table{{.invader = {"Medusa"},
               .mankind = {"Ramses Sub"},
               .deck_size = {.invader = 0, .mankind = 0}}};
  table.invader.activates(Pods).on("Ramses Sub");
  EXPECT_EQ(table.ending(), Ending::InvaderDeck);
  EXPECT_THAT(table.events(Happened::Attacked), IsEmpty());
}

TEST(Pods, I9_9_ATurnedHerosPowerCountsForTheInvader) {
  Table table{{.invader = {"Medusa"}, .mankind = {Placed("Veteran").turned()}}};
  table.invader.activates(Pods).on("Veteran");
  EXPECT_EQ(table.mankind.drained(), table.power_of("Veteran"));
}

}  // namespace
}  // namespace invaders::test
