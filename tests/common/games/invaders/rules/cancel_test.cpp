// Section 6 from I6.10: cancelling.

#include "tests/common/games/invaders/rules/table.hpp"

namespace invaders::test {
namespace {

TEST(Cancel, I6_10_BothCardsAreDiscardedAndTheFirstHasNoEffect) {
  Table table{{.mankind = {"Mako Walker"}, .hands = {"Nanobots", "Codebreakers"}}};
  table.invader.plays("Nanobots").on("Mako Walker");
  table.mankind.plays("Codebreakers");
  EXPECT_TRUE(table.in_play("Mako Walker"));
  EXPECT_THAT(table.invader.discards(), ElementsAre("Nanobots"));
  EXPECT_EQ(table.mankind.discards().back(), "Codebreakers");
}

TEST(Cancel, I6_10_ACancelledCardNeverEnters) {
  Table table{{.hands = {"Crimson Creeper", "Codebreakers"}}};
  table.invader.plays("Crimson Creeper").in(Eurasia);
  table.mankind.plays("Codebreakers");
  EXPECT_EQ(table.invader.discards().back(), "Crimson Creeper");
  EXPECT_EQ(table.power_of(Eurasia), 5);
}

TEST(Cancel, I6_10_TheChanceComesOnceTheCardIsPaidFor) {
  Table table{{.hands = {"Kraken", "Codebreakers"}}};
  table.invader.plays("Kraken").in(Eurasia);
  EXPECT_EQ(table.mankind.prompt(), Prompt::Cancel);
  EXPECT_THAT(table.invader.discards(), SizeIs(1 + 2));
  table.mankind.passes();
  EXPECT_TRUE(table.in_play("Kraken"));
}

TEST(Cancel, I6_10_ACancelIsPaidForAlthoughItIsNotItsOwnersTurn) {
  const SharedCardSet cards = with_card("Codebreakers", "discard = 2\ndrain = 1\ncancels = 'any'");
  Table table{{.cards = cards, .hands = {"Nanobots", "Codebreakers"}}};
  table.invader.plays("Nanobots");
  table.mankind.plays("Codebreakers");
  EXPECT_EQ(table.mankind.discarded(), 2);
  EXPECT_EQ(table.mankind.drained(), 1);
}

TEST(Cancel, I6_10_ACancelThatCannotBePaidForIsNotOffered) {
  const SharedCardSet cards = with_card("Codebreakers", "discard = 2\ncancels = 'any'");
  Table table{{.cards = cards, .hands = {"Nanobots", "Codebreakers"}, .spare = {.mankind = 1}}};
  table.invader.plays("Nanobots");
  EXPECT_EQ(table.invader.prompt(), Prompt::Main);
}

TEST(Cancel, I6_10_ACancelIsPlayedOnlyInItsWindowAndNothingElseIs) {
  Table table{{.hands = {"Kraken", "Psychic Static", "Codebreakers", "Guerillas", "NORAD"}}};
  EXPECT_FALSE(table.invader.can_play("Psychic Static"));
  table.invader.plays("Kraken").in(Eurasia);
  EXPECT_TRUE(table.mankind.can_play("Codebreakers"));
  EXPECT_FALSE(table.mankind.can_play("Guerillas"));
  EXPECT_FALSE(table.mankind.can_play("NORAD"));
  table.mankind.passes();
}

TEST(Cancel, I6_11_ACancelledCancelLetsTheFirstCardGoAhead) {
  Table table{{.hands = {"Kraken", "Psychic Static", "Codebreakers"}}};
  table.invader.plays("Kraken").in(Eurasia);
  table.mankind.plays("Codebreakers");
  table.invader.plays("Psychic Static");
  EXPECT_TRUE(table.in_play("Kraken"));
  EXPECT_EQ(table.invader.discards().back(), "Psychic Static");
  EXPECT_EQ(table.mankind.discards().back(), "Codebreakers");
}

TEST(Cancel, I6_11_ALongerChainResolvesFromTheLastCardBack) {
  Table table{{.hands = {"Kraken", "Psychic Static", "Codebreakers", "EMP Burst"}}};
  table.invader.plays("Kraken").in(Eurasia);
  table.mankind.plays("Codebreakers");
  table.invader.plays("Psychic Static");
  table.mankind.plays("EMP Burst");
  const auto of = [](Name card) { return testing::Field(&SeenEvent::card, id_of(card)); };
  EXPECT_THAT(table.events(Happened::Cancelled), ElementsAre(of("Psychic Static"), of("Kraken")));
  EXPECT_FALSE(table.in_play("Kraken"));
}

TEST(Cancel, I6_11_ACardIsAnsweredByAtMostOneCancel) {
  Table table{{.hands = {"Kraken", "Psychic Static", "Codebreakers", "Codebreakers"}}};
  table.invader.plays("Kraken").in(Eurasia);
  table.mankind.plays("Codebreakers");
  table.invader.plays("Psychic Static");
  table.mankind.passes();  // on Psychic Static, and it is not asked about the Kraken again
  EXPECT_TRUE(table.in_play("Kraken"));
}

TEST(Cancel, I6_12_NothingIsRefunded) {
  Table table{{.hands = {"Kraken", "Medusa", "Codebreakers"}, .decks = {"Lamprey"}}};
  table.invader.plays("Kraken", {.discarding = {"Medusa"}, .discount = Discount::Drain})
      .in(Eurasia);
  table.mankind.plays("Codebreakers");
  EXPECT_THAT(table.invader.discards(), ElementsAre("Medusa", "Lamprey", "Kraken"));
  EXPECT_EQ(table.plot(), 9);
  EXPECT_FALSE(table.invader.can(Step::PlotDraw));
}

TEST(Cancel, I6_13_StrategiesThePlotActionAndAbilitiesOpenNoWindow) {
  Table table{{.invader = {"Lamprey"}, .hands = {"Codebreakers"}}};
  EXPECT_EQ(table.invader.activates(Moon).prompt(), Prompt::Main);
  EXPECT_EQ(table.invader.draws_by_plot().prompt(), Prompt::Main);
  EXPECT_EQ(table.invader.uses("Lamprey").to(Africa).prompt(), Prompt::Main);
  EXPECT_THAT(table.mankind.idle_windows(), IsEmpty());
}

}  // namespace
}  // namespace invaders::test
