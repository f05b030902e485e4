// Sections 12 and 13: zone power, terms and conflicts.

#include "tests/common/games/invaders/rules/table.hpp"

namespace invaders::test {
namespace {

TEST(ZonePower, I12_1_ATokenLowersAZoneByOneUntilMankindRemovesIt) {
  Table table{{.hands = {"Crimson Creeper", "Rebuilding"}}};
  table.invader.plays("Crimson Creeper").in(Eurasia);
  table.goes_round();
  table.invader.ends_turn();
  EXPECT_EQ(table.power_of(Eurasia), 4);
  table.mankind.plays("Rebuilding").in(Eurasia);
  EXPECT_EQ(table.power_of(Eurasia), 5);
}

TEST(ZonePower, I12_2_AZonesPowerIsNeverNegative) {
  Table table{{.hands = {"Fist of Xerxes"}, .damage = {{PacificRim, 2}}}};
  table.invader.plays("Fist of Xerxes").in(PacificRim);
  EXPECT_EQ(table.power_of(PacificRim), 0);
}

TEST(ZonePower, I12_2_AZoneAtZeroTakesNoMoreTokens) {
  Table table{{.hands = {"Crimson Creeper", "Engineers"}, .damage = {{PacificRim, 3}}}};
  table.invader.plays("Crimson Creeper").in(PacificRim).ends_turn();
  table.mankind.plays("Engineers").in(PacificRim);
  EXPECT_EQ(table.power_of(PacificRim), 1);
}

TEST(Terms, I13_1_ADestroyedCardGoesToItsOwnersDiscardPile) {
  Table table{{.turn = Mankind, .invader = {"Kraken"}, .hands = {"Air Strike"}}};
  table.mankind.plays("Air Strike").on("Kraken");
  EXPECT_THAT(table.invader.discards(), ElementsAre("Kraken"));
  EXPECT_FALSE(table.in_play("Kraken"));
}

TEST(Terms, I13_2_ASacrificedCardIsDiscardedAndImperviousnessDoesNotPreventIt) {
  Table table{{.mankind = {"Hazmat Brigade"}, .hands = {"Mass Hysteria"}}};
  table.invader.plays("Mass Hysteria");
  table.mankind.picks("Hazmat Brigade");
  EXPECT_THAT(table.mankind.discards(), ElementsAre("Hazmat Brigade"));
}

TEST(Terms, I13_2_ChainmailDoesNotPreventASacrifice) {
  Table table{{.turn = Mankind}};
  EXPECT_EQ(table.mankind.activates(Retribution).on("Hacker").prompt(), Prompt::PlaceHero);
  table.mankind.places_hero(Eurasia);
}

TEST(Terms, I13_3_OpposingMeansTheOtherSidesColumnOfTheSameZone) {
  Table table{{.invader = {"Deathworms", "Kraken"},
               .mankind = {"Ramses Sub", {"Mako Walker", PacificRim}}}};
  EXPECT_THAT(table.invader.uses("Deathworms").targets(), ElementsAre("Ramses Sub"));
  table.invader.goes_back();
}

TEST(Terms, I13_4_AnImperviousCardCannotBeTargeted) {
  Table table{{.mankind = {"Hazmat Brigade"}, .hands = {"The Thing"}}};
  EXPECT_THAT(table.invader.plays("The Thing").targets(), ElementsAre("Hacker"));
  table.invader.goes_back();
}

TEST(Terms, I13_4_AnImperviousCardIsNotAffectedOrDestroyed) {
  Table table{
      {.mankind = {"Xenobiologist", "Ramses Sub"}, .hands = {"Spore Bloom", "Brain Parasites"}}};
  table.invader.plays("Spore Bloom").plays("Brain Parasites");
  EXPECT_EQ(table.bonus_of("Ramses Sub"), -2);
  EXPECT_EQ(table.bonus_of("Xenobiologist"), 0);
}

TEST(Terms, I13_4_LastingTextDoesNotReachAnImperviousCard) {
  const Table table{
      {.turn = Mankind, .invader = {"Tractor Pylon"}, .mankind = {"NORAD", "Mako Walker"}}};
  EXPECT_TRUE(table.mankind.can_use("Mako Walker"));
}

TEST(Terms, I13_4_OtherKindsOfCardStillReachIt) {
  Table table{{.mankind = {"Hazmat Brigade"}, .hands = {"Legionnaires"}}};
  table.invader.plays("Legionnaires").in(Eurasia).on("Hazmat Brigade");
  EXPECT_FALSE(table.in_play("Hazmat Brigade"));
}

TEST(Terms, I13_4_ImperviousnessStopsNoStrategyAndAltersNoAttackSum) {
  const SharedCardSet cards =
      with_card("Ramses Sub", "power = 1\nlasting = [{ rule = 'impervious', cards = 'self' }]");
  Table table{{.cards = cards, .invader = {"Medusa"}, .mankind = {"Ramses Sub"}}};
  EXPECT_EQ(table.front(Eurasia), (Front{.attack = 5, .defence = 6}));
  table.invader.activates(Pods).on("Ramses Sub");
  EXPECT_EQ(table.mankind.drained(), 1);
}

TEST(Conflicts, I13_5_CantMoveBeatsCanMove) {
  const Table table{
      {.turn = Mankind, .invader = {"Tractor Pylon"}, .mankind = {"Test Pilot", "Saladin VTOL"}}};
  EXPECT_FALSE(table.mankind.can_use("Saladin VTOL"));
  EXPECT_FALSE(table.mankind.can_activate(OpsCentre));
}

TEST(Conflicts, I13_5_CantBePreventedBeatsCanPrevent) {
  Table table{{.invader = {"Cuttlefish", "Medusa", "Kraken"},
               .mankind = {{"Mount Rushmore", Africa}},
               .hands = {"Guerillas"}}};
  table.invader.ends_turn();
  EXPECT_EQ(table.mankind.drained(), table.power_of("Cuttlefish") + 3);
  table.mankind.passes();  // on Rushmore's offer to spare the draw
}

TEST(Conflicts, I13_6_AnEffectIsCarriedOutAsFarAsItCanBe) {
  Table table{{.mankind = {"Shanty Town", "Xenobiologist"}, .hands = {"The Thing"}}};
  table.invader.plays("The Thing").on("Shanty Town");
  EXPECT_THAT(table.mankind.discards(), ElementsAre("Shanty Town"));
}

TEST(Conflicts, I13_6_APlayerCannotStopShort) {
  Table table{{.mankind = {"Shanty Town"}, .hands = {"The Thing"}}};
  table.invader.plays("The Thing").on("Shanty Town");
  const auto is = [](Option option) { return testing::Field(&Offer::option, option); };
  EXPECT_THAT(table.invader.briefing().offers,
              ElementsAre(is(Option::pick(table.hero().id)), is(Step::Back)));
  table.invader.goes_back();
}

TEST(Conflicts, I13_6_WhatCannotBeDoneIsIgnoredAndTheRestHappens) {
  Table table{{.hands = {"Wormhole Gate"}}};
  table.invader.plays("Wormhole Gate");
  EXPECT_EQ(table.invader.drawn(), 1);
}

TEST(Conflicts, I13_6_ACostCannotBePaidInPart) {
  const SharedCardSet cards = with_card("Ramses Sub", R"(
    power = 1
    abilities = [{ discard = 2, effects = [{ do = "ops", amount = 1 }] }])");
  const Table table{
      {.cards = cards, .turn = Mankind, .mankind = {"Ramses Sub"}, .spare = {.mankind = 1}}};
  EXPECT_FALSE(table.mankind.can_use("Ramses Sub"));
}

TEST(Conflicts, I13_6_AShortDeckDoesNotExcuseADrawOrADrain) {
  Table drawing{{.deck_size = {.invader = 1}}};
  drawing.invader.activates(Moon);
  EXPECT_EQ(drawing.winner(), Mankind);

  Table draining{{.invader = {"Medusa", "Kraken"}, .deck_size = {.mankind = 2}}};
  draining.invader.ends_turn();
  EXPECT_EQ(draining.mankind.drained(), 2);
  EXPECT_EQ(draining.winner(), Invader);
  EXPECT_EQ(draining.turn(), Invader);
}

}  // namespace
}  // namespace invaders::test
