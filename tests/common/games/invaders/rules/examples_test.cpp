// The rulebook's worked examples.

#include "tests/common/games/invaders/rules/table.hpp"

namespace invaders::test {
namespace {

TEST(Examples, E1_NanobotsDestroyAMakoForNothing) {
  Table table{{.zone = Eurasia, .mankind = {"Mako Walker"}, .hands = {"Nanobots"}}};
  table.invader.plays("Nanobots").on("Mako Walker");
  EXPECT_THAT(table.invader.discards(), ElementsAre("Nanobots"));
  EXPECT_THAT(table.mankind.discards(), ElementsAre("Mako Walker"));
}

TEST(Examples, E2_NoradCostsFiveOtherCards) {
  const Names five{"New York", "Dubai", "Geneva", "Tokyo", "Nairobi"};
  Table table{{.turn = Mankind,
               .zone = PacificRim,
               .mankind = {"Saladin VTOL", "Ramses Sub"},
               .hands = {"NORAD", "New York", "Dubai", "Geneva", "Tokyo", "Nairobi", "Seed Vault"},
               .spare = {.mankind = 0}}};
  table.mankind.plays("NORAD", {.discarding = five}).in(PacificRim);
  EXPECT_THAT(table.mankind.column(PacificRim), ElementsAre("Saladin VTOL", "Ramses Sub", "NORAD"));
  EXPECT_THAT(table.mankind.discards(), testing::IsSupersetOf(five));
  EXPECT_THAT(table.mankind.hand(), testing::Contains("Seed Vault"));
  EXPECT_EQ(table.mankind.discarded(), 5);
}

TEST(Examples, E2_FourOtherCardsAreTooFewForNorad) {
  const Table table{{.turn = Mankind, .hands = {"NORAD"}, .spare = {.mankind = 4}}};
  EXPECT_FALSE(table.mankind.can_play("NORAD"));
}

TEST(Examples, E3_KrakenTakesOneFromTheHandThenTwoFromTheDeck) {
  Table table{{.hands = {"Kraken", "Medusa"}, .decks = {"Lamprey", "Nautilus"}}};
  table.invader.plays("Kraken", {.discarding = {"Medusa"}}).in(Eurasia);
  EXPECT_THAT(table.invader.discards(), ElementsAre("Medusa", "Lamprey", "Nautilus"));
}

TEST(Examples, E4_TheThingDestroysTheTownAndTheHero) {
  Table table{
      {.mankind = {"Shanty Town", "Hacker"}, .hands = {"The Thing"}, .next_hero = "Sniper"}};
  table.invader.plays("The Thing").on("Shanty Town").on("Hacker");
  table.mankind.passes().places_hero(Africa);
  EXPECT_THAT(table.mankind.discards(), ElementsAre("Shanty Town"));
  EXPECT_THAT(table.lost_heroes(), ElementsAre("Hacker"));
  EXPECT_TRUE(table.piece("Sniper").turned);
}

TEST(Examples, E4_ChainmailSavesTheHeroAndNotTheTown) {
  Table table{{.mankind = {"Shanty Town", "Hacker"}, .hands = {"The Thing"}}};
  table.invader.plays("The Thing").on("Shanty Town").on("Hacker");
  table.mankind.activates(Chainmail);
  EXPECT_THAT(table.mankind.column(Eurasia), ElementsAre("Hacker"));
  EXPECT_THAT(table.mankind.discards(), ElementsAre("Shanty Town"));
}

TEST(Examples, E5_AnthraxusDrainsOneAndStays) {
  Table table{{.zone = PacificRim, .invader = {"Anthraxus", "Deathworms"}}};
  table.invader.uses("Anthraxus");
  EXPECT_EQ(table.mankind.drained(), 1);
  table.goes_round();
  EXPECT_THAT(table.invader.column(PacificRim), ElementsAre("Anthraxus", "Deathworms"));
  EXPECT_TRUE(table.invader.can_use("Anthraxus"));
  EXPECT_TRUE(table.invader.can_use("Deathworms"));
}

TEST(Examples, E6_MountRushmoreEntersWithEightTokens) {
  Table table{{.turn = Mankind, .hands = {"Mount Rushmore"}}};
  table.mankind.plays("Mount Rushmore").in(Eurasia);
  EXPECT_EQ(table.tokens_on("Mount Rushmore"), 8);
}

TEST(Examples, E7_FiveAgainstFourDrainsOne) {
  Table table{
      {.zone = PacificRim, .invader = {"Kraken", "Squid Lander"}, .mankind = {"Shanty Town"}}};
  EXPECT_EQ(table.front(PacificRim), (Front{.attack = 5, .defence = 4}));
  table.invader.ends_turn();
  EXPECT_EQ(table.mankind.drained(), 1);
}

TEST(Examples, E8_EightAgainstNineDrainsNothing) {
  Table table{{.zone = Eurasia,
               .invader = {"Kraken", "Medusa"},
               .mankind = {"Ramses Sub", "Saladin VTOL", "Saladin VTOL", "Saladin VTOL"}}};
  EXPECT_EQ(table.front(Eurasia), (Front{.attack = 8, .defence = 9}));
  table.invader.ends_turn();
  EXPECT_EQ(table.mankind.drained(), 0);
}

TEST(Examples, E9_LegionnairesTargetOnlyADefenderInTheirZone) {
  Table table{{.zone = Africa,
               .mankind = {"Mako Walker", "New York", {"Ramses Sub", Eurasia}},
               .hands = {"Legionnaires"}}};
  EXPECT_THAT(table.invader.plays("Legionnaires").in(Africa).targets(), ElementsAre("Mako Walker"));
  table.invader.picks("Mako Walker");
}

TEST(Examples, E10_GuerillasPreventTheOnlyDrainSoTheMarkerFalls) {
  Table table{{.zone = PacificRim,
               .invader = {"Kraken", "Squid Lander"},
               .mankind = {"Shanty Town"},
               .hands = {"Guerillas"}}};
  table.invader.ends_turn();
  table.mankind.plays("Guerillas");
  EXPECT_EQ(table.mankind.drained(), design("Guerillas").cost.drain);
  EXPECT_EQ(table.plot(), 9);
}

}  // namespace
}  // namespace invaders::test
