// Section 8: the rules that hold for every hero.

#include "tests/common/games/invaders/rules/table.hpp"

namespace invaders::test {
namespace {

TEST(Heroes, I8_1_TheHeroTakesASlot) {
  Table table{{.turn = Mankind,
               .mankind = {"Hacker", "Mako Walker", "Ramses Sub", "Shanty Town"},
               .hands = {"NORAD"}}};
  EXPECT_EQ(table.mankind.plays("NORAD").in(Eurasia).prompt(), Prompt::MakeRoom);
  table.mankind.picks("Mako Walker");
}

TEST(Heroes, I8_1_ThereIsAlwaysExactlyOneHero) {
  Table table{{.turn = Mankind, .next_hero = "Sniper"}};
  table.mankind.uses("Hacker");
  EXPECT_FALSE(table.mankind.can(Step::Pass));
  table.mankind.places_hero(Eurasia);
  EXPECT_THAT(table.state().board.pieces,
              ElementsAre(testing::Field(&Piece::card, id_of("Sniper"))));
}

TEST(Heroes, I8_2_AHeroCountsAsADefender) {
  Table table{{.mankind = {"Hacker"}, .hands = {"Legionnaires"}}};
  EXPECT_THAT(table.invader.plays("Legionnaires").in(Eurasia).targets(), ElementsAre("Hacker"));
  table.invader.picks("Hacker");
  table.mankind.activates(Chainmail);
}

TEST(Heroes, I8_2_WhatAHeroCountsAsIsASetValue) {
  Table table{{.cards = with_value("hero_counts_as", R"(["Tech"])"),
               .hands = {"The Thing", "Orbital Lance"}}};
  EXPECT_THAT(table.invader.plays("Orbital Lance").targets(), ElementsAre("Hacker"));
  table.invader.goes_back().plays("The Thing");
  EXPECT_TRUE(table.in_play("Hacker"));
}

TEST(Heroes, I8_3_SomeHeroesMoveInMankindsTurn) {
  Table table{{.mankind = {"Smuggler"}}};
  EXPECT_FALSE(table.mankind.can_use("Smuggler"));
  table.invader.ends_turn();
  table.mankind.uses("Smuggler").ability(0).to(Africa);
  EXPECT_EQ(table.hero().zone, Africa);
}

TEST(Heroes, I8_4_TheInvaderCannotForceTheHerosSacrifice) {
  Table table{{.mankind = {"Hacker", "Mako Walker"}, .hands = {"Mass Hysteria"}}};
  table.invader.plays("Mass Hysteria");
  EXPECT_THAT(table.mankind.targets(), ElementsAre("Mako Walker"));
  table.mankind.picks("Mako Walker");
  EXPECT_TRUE(table.in_play("Hacker"));
}

TEST(Heroes, I8_4_AThreatenedHeroCannotBeSacrificedInResponse) {
  Table table{{.hands = {"Brain Parasites", "Codebreakers"}}};
  table.invader.plays("Brain Parasites");
  for (const Prompt window : {Prompt::Cancel, Prompt::Chainmail}) {
    EXPECT_EQ(table.mankind.prompt(), window);
    EXPECT_FALSE(table.mankind.can_use("Hacker"));
    EXPECT_FALSE(table.mankind.can_activate(Retribution));
    table.mankind.passes();
  }
  table.mankind.places_hero(Eurasia);
}

TEST(Heroes, I8_5_ADestroyedHeroLeavesTheGameAndTheNextArrivesTurnedAtOnce) {
  Table table{{.hands = {"The Thing"}, .next_hero = "Sniper"}};
  table.invader.plays("The Thing").on("Hacker");
  table.mankind.passes().places_hero(PacificRim);
  EXPECT_EQ(table.turn(), Invader);
  EXPECT_THAT(table.lost_heroes(), ElementsAre("Hacker"));
  EXPECT_THAT(table.mankind.discards(), IsEmpty());
  EXPECT_THAT(table.mankind.column(PacificRim), ElementsAre("Sniper"));
  EXPECT_TRUE(table.hero().turned);
}

TEST(Heroes, I8_5_ASacrificedHeroLeavesTheGameAndTheNextTakesAnyFreeSlot) {
  Table table{{.turn = Mankind, .full = {{Mankind, Eurasia}, {Mankind, Africa}}}};
  table.mankind.activates(Retribution).on("Hacker");
  EXPECT_THAT(table.mankind.zones(), ElementsAre(PacificRim, Africa));
  table.mankind.places_hero(Africa);
  EXPECT_THAT(table.lost_heroes(), ElementsAre("Hacker"));
  EXPECT_THAT(table.mankind.discards(), IsEmpty());
  EXPECT_TRUE(table.hero().turned);
}

TEST(Heroes, I8_6_ATurnedHeroAddsNothingToTheDefence) {
  Table table{{.zone = PacificRim, .invader = {"Medusa"}, .mankind = {Placed("Veteran").turned()}}};
  table.invader.ends_turn();
  EXPECT_EQ(table.mankind.drained(), 5 - 3);
}

TEST(Heroes, I8_6_TheInvaderCanDestroyATurnedHero) {
  Table table{{.mankind = {Placed("Hacker").turned()}, .hands = {"The Thing"}}};
  table.invader.plays("The Thing").on("Hacker");
  table.mankind.passes().places_hero(Eurasia);
  EXPECT_THAT(table.lost_heroes(), ElementsAre("Hacker"));
}

TEST(Heroes, I8_6_MankindCanTargetAndDestroyATurnedHero) {
  Table table{{.turn = Mankind,
               .mankind = {Placed("Hacker").turned()},
               .hands = {"Field Promotion", "Nuclear Strike"}}};
  table.mankind.plays("Field Promotion").on("Hacker");
  EXPECT_EQ(table.bonus_of("Hacker"), 1);
  table.mankind.plays("Nuclear Strike").in(Eurasia).places_hero(Africa);
  EXPECT_THAT(table.lost_heroes(), ElementsAre("Hacker"));
}

TEST(Heroes, I8_6_ATurnedHerosLastingTextWorks) {
  const Table table{{.mankind = {Placed("Field Marshal").turned(), "Ramses Sub"}}};
  EXPECT_EQ(table.front(Eurasia).defence, 5 + 1 + 1);
}

TEST(Heroes, I8_6_ATurnedHeroCannotUseAnAbilityThatSacrificesIt) {
  const Table table{{.turn = Mankind, .mankind = {Placed("Hacker").turned()}}};
  EXPECT_FALSE(table.mankind.can_use("Hacker"));
  EXPECT_THAT(table.mankind.briefing().barred,
              Contains(Barred{Option::use(table.hero().id), Obstacle::Turned}));
}

TEST(Heroes, I8_6_ATurnedHeroMayMoveAndStaysTurned) {
  Table table{{.turn = Mankind, .mankind = {Placed("Test Pilot").turned()}}};
  EXPECT_FALSE(table.mankind.uses("Test Pilot").can(Option::pick(AbilityIndex{1})));
  table.mankind.ability(0).to(Africa);
  table.mankind.activates(OpsCentre).on("Test Pilot").to(PacificRim);
  EXPECT_TRUE(table.hero().turned);
}

TEST(Heroes, I8_7_AHeroIsSetUprightAsMankindsMainPhaseStarts) {
  using enum Happened;
  Table table{{.mankind = {Placed("Hacker").turned()}}};
  table.invader.ends_turn();
  EXPECT_THAT(table.order_of({Drew, HeroReadied}), ElementsAre(Drew, Drew, HeroReadied));
  EXPECT_FALSE(table.hero().turned);
}

TEST(Heroes, I8_7_AHeroThatArrivesInMankindsTurnMissesTheNextAttack) {
  Table table{{.turn = Mankind, .zone = PacificRim, .invader = {"Medusa"}}};
  table.mankind.uses("Hacker").places_hero(PacificRim).ends_turn();
  const int paid = table.mankind.drained();
  table.invader.ends_turn();
  EXPECT_EQ(table.mankind.drained() - paid, 5 - 3);
  EXPECT_FALSE(table.hero().turned);
}

TEST(Heroes, I8_8_TokensRaiseAHerosPowerAndOneDestructionStillRemovesIt) {
  Table table{{.mankind = {Placed("Hacker").with_power_tokens(3)}, .hands = {"The Thing"}}};
  EXPECT_EQ(table.front(Eurasia).defence, 5 + *design("Hacker").power + 3);
  table.invader.plays("The Thing").on("Hacker");
  table.mankind.passes().places_hero(Eurasia);
  EXPECT_THAT(table.lost_heroes(), ElementsAre("Hacker"));
  EXPECT_EQ(table.hero().power_tokens, 0);
}

TEST(Heroes, I8_9_OneEffectCannotHitAHeroAndItsSuccessor) {
  Table table{{.hands = {"The Thing"}}};
  table.invader.plays("The Thing").on("Hacker");
  table.mankind.passes().places_hero(Eurasia);
  EXPECT_EQ(table.invader.prompt(), Prompt::Main);
  EXPECT_THAT(table.lost_heroes(), SizeIs(1));
}

TEST(Heroes, I8_9_TheSuccessorArrivesOnceAllTheTargetsAreGone) {
  Table table{{.mankind = {"Shanty Town"}, .full = {{Mankind, Eurasia}}, .hands = {"The Thing"}}};
  table.invader.plays("The Thing").on("Hacker").on("Shanty Town");
  EXPECT_THAT(table.mankind.passes().zones(), Contains(Eurasia));  // the town's slot
  table.mankind.places_hero(Eurasia);
}

}  // namespace
}  // namespace invaders::test
