// Section 14, as far as it is the game's own. A series is the server's, and is tested there.

#include "common/games/invaders/decks/examples.hpp"
#include "common/games/invaders/decks/legality.hpp"
#include "common/games/invaders/decks/random_decks.hpp"
#include "common/games/invaders/invaders.hpp"
#include "common/games/invaders/rules/census.hpp"
#include "tests/common/games/invaders/rules/table.hpp"

namespace invaders::test {
namespace {

using testing::HasSubstr;

const CardSet& cards() { return *bundled(); }

DeckList deck_of_size(Side side, int size) {
  game::FastRandom random(1);
  return resized(cards(), side, standard_deck(cards(), side), size, random);
}

DeckList with(DeckList deck, Name card, int copies) {
  deck.add(id_of(card), copies);
  return deck;
}

State dealt(int size) {
  game::FastRandom random(1);
  return start(cards(),
               invaders::Setup::for_built_decks(
                   size, {{deck_of_size(Invader, size), deck_of_size(Mankind, size)}}),
               random, {});
}

TEST(AdvancedPlay, I14_1_ADeckHasAtLeastSeventyCardsAndTheTablesSize) {
  EXPECT_THAT(flaws_in(cards(), Invader, deck_of_size(Invader, 70)), IsEmpty());
  EXPECT_THAT(flaws_in(cards(), Invader, deck_of_size(Invader, 69)),
              ElementsAre("The deck has 69 cards, and needs 70 to 120."));
  EXPECT_THAT(flaws_in(cards(), Invader, deck_of_size(Invader, 71), 70),
              ElementsAre("The deck has 71 cards, and decks at this table have 70."));
}

TEST(AdvancedPlay, I14_1_EachSideIsDealtFromTheDeckThatItBrought) {
  const State state = dealt(83);
  for (const Side side : kSides)
    EXPECT_EQ(cards_owned(cards(), state, side), deck_of_size(side, 83));
  EXPECT_EQ(state.heroes.count(), kHeroCount - 1);
}

TEST(AdvancedPlay, I14_2_TheMarkerStartsHigherForLargerDecks) {
  for (const auto& [size, plot] :
       std::map<int, int>{{70, 10}, {71, 11}, {80, 11}, {81, 12}, {90, 12}, {91, 12}, {120, 12}}) {
    EXPECT_EQ(dealt(size).board.plot, plot) << size;
  }
}

TEST(AdvancedPlay, I14_2_ADeckHasAtMost120CardsFromItsOwnPoolAndNoHero) {
  const DeckList deck = deck_of_size(Mankind, 70);
  EXPECT_THAT(flaws_in(cards(), Mankind, deck_of_size(Mankind, 120)), IsEmpty());
  EXPECT_THAT(flaws_in(cards(), Mankind, deck_of_size(Mankind, 121)),
              ElementsAre(HasSubstr("121 cards")));
  EXPECT_THAT(flaws_in(cards(), Mankind, with(deck, "Barricades", 4)), IsEmpty());
  EXPECT_THAT(flaws_in(cards(), Mankind, with(deck, "Barricades", 5)),
              ElementsAre("The deck has 5 × Street Barricades, and the pool only 4."));
  EXPECT_THAT(flaws_in(cards(), Mankind, with(deck, "Kraken", 1)),
              ElementsAre(HasSubstr("other side")));
  EXPECT_THAT(flaws_in(cards(), Mankind, with(deck, "Hacker", 1)),
              ElementsAre(HasSubstr("is a hero")));
}

TEST(AdvancedPlay, I14_3_ExactlyTheNamedNumberIsSwapped) {
  const DeckList before = deck_of_size(Invader, 70);
  const DeckList after = with(with(before, "Kraken", -3), "Ashfall", 3);
  EXPECT_TRUE(check_swap(before, after, 3));
  EXPECT_EQ(check_swap(before, after, 4).error(), "Exactly 4 cards must be swapped, and not 3.");
  EXPECT_FALSE(check_swap(before, after, 2));
  EXPECT_FALSE(check_swap(before, before, 1));
  EXPECT_TRUE(check_swap(before, before, 0));
}

TEST(AdvancedPlay, I14_3_AnyDeckCanSwapTheLargestNumberThatMayBeNamed) {
  const Invaders game;
  game::FastRandom random(1);
  for (int size = kStandardDeckSize; size <= largest_deck(cards()); ++size) {
    const int most = largest_swap(cards(), size);
    ASSERT_GE(most, 10) << "the rulebook advises up to 10";
    for (const Side side : kSides) {
      const DeckList before = random_deck(cards(), side, size, random);
      const DeckList after =
          game.bots_swap(seat_of(side), before, static_cast<game::SwapSize>(most), random);
      EXPECT_THAT(flaws_in(cards(), side, after, size), IsEmpty());
      EXPECT_TRUE(check_swap(before, after, most));
    }
  }
}

TEST(AdvancedPlay, I14_4_AHandicapStartsTheMarkerOnNineOrEleven) {
  game::FastRandom random(1);
  for (const int plot : {9, 11})
    EXPECT_EQ(start(cards(), {.plot_start = plot}, random, {}).board.plot, plot);
}

TEST(AdvancedPlay, I2_3_OnlyItsOwnerKnowsABuiltDecksList) {
  const State state = dealt(70);
  EXPECT_THAT(*view_of(state, Invader).own_deck,
              testing::UnorderedElementsAreArray(state.decks[Invader]));
  EXPECT_TRUE(std::ranges::is_sorted(*view_of(state, Invader).own_deck));
  EXPECT_EQ(view_of(state, std::nullopt).own_deck, std::nullopt);

  // Both play the standard lists, and neither can tell.
  game::FastRandom random(1);
  const State guess = sample(cards(), view_of(state, Invader), random);
  EXPECT_EQ(cards_owned(cards(), guess, Invader), standard_deck(cards(), Invader));
  EXPECT_NE(cards_owned(cards(), guess, Mankind), standard_deck(cards(), Mankind));
}

TEST(AdvancedPlay, I2_3_AWindowOpensForAResponseThatOnlyThePoolHolds) {
  Table standard{{.turn = Mankind, .hands = {"Computer Virus"}}};
  standard.mankind.plays("Computer Virus");
  EXPECT_THAT(standard.invader.idle_windows(), Not(Contains(Prompt::Prevent)));

  Table built{{.turn = Mankind, .mankind = {"Barricades"}, .hands = {"Computer Virus"}}};
  ASSERT_EQ(cards_owned(cards(), built.state(), Invader)[id_of("Stasis Snare")], 0);
  built.mankind.plays("Computer Virus");
  EXPECT_THAT(built.invader.idle_windows(), Contains(Prompt::Prevent));
}

TEST(Reserve, EachSideHasAtLeastTwelveNewDesignsAndTwentyFiveCardsOfThem) {
  for (const Side side : kSides) {
    auto fresh = cards().cards | std::views::filter([&](const Card& card) {
                   return card.side() == side && card.copies == 0;
                 });
    int copies = 0;
    for (const Card& card : fresh) copies += card.reserve;
    EXPECT_GE(std::ranges::distance(fresh), 12);
    EXPECT_GE(copies, 25);
  }
}

TEST(Reserve, EveryExampleIsLegalAndEveryNewDesignIsInOne) {
  const std::vector<NamedDeck> examples = example_decks(cards());
  EXPECT_EQ(examples.size(), embedded_decks().size());
  for (const NamedDeck& example : examples) EXPECT_NE(plan_of(example), "") << example.name;
  for (const CardId id : cards().ids()) {
    const auto holds_it = [&](const NamedDeck& each) { return each.cards[id] > 0; };
    EXPECT_TRUE(cards()[id].copies > 0 || std::ranges::any_of(examples, holds_it))
        << cards()[id].name;
  }
}

}  // namespace
}  // namespace invaders::test
