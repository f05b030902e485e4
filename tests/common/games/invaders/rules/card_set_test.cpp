// The bundled set as a whole: its shape, and what has been published about the real cards. What
// those cards do is tested with each card, and in the worked examples.

#include <functional>
#include <set>
#include <tuple>

#include "common/games/invaders/text/card_text.hpp"
#include "common/games/invaders/text/names.hpp"
#include "tests/common/games/invaders/rules/table.hpp"

namespace invaders::test {
namespace {

using Rule = Lasting::Rule;
using CardTest = std::function<bool(const Card&)>;

int designs_that(const CardTest& holds) {
  return static_cast<int>(std::ranges::count_if(bundled()->cards, holds));
}

int copies_that(const CardTest& holds) {
  int copies = 0;
  for (const Card& card : bundled()->cards) copies += holds(card) ? card.copies : 0;
  return copies;
}

bool has_text(const Card& card) { return !card_text(*bundled(), id_of(card.name)).empty(); }

// Whether any card's text has such an effect.
bool some_effect(const std::function<bool(const Effect&)>& holds) {
  const auto says_it = [&](std::optional<ScriptId> script) {
    return script && std::ranges::any_of((*bundled())[*script], holds);
  };
  return designs_that([&](const Card& card) {
           return says_it(card.on_play) || says_it(card.on_entry) || says_it(card.every_turn) ||
                  std::ranges::any_of(card.abilities, says_it, &Ability::script);
         }) > 0;
}

bool some_card_has(Rule rule) {
  return designs_that([&](const Card& card) { return card.find(rule) != nullptr; }) > 0;
}

TEST(SetShape, TheDecksHoldSeventySeventyAndElevenCards) {
  EXPECT_EQ(copies_that([](const Card& card) { return card.deck == Deck::Invader; }), 70);
  EXPECT_EQ(copies_that([](const Card& card) { return card.deck == Deck::Mankind; }), 70);
  EXPECT_EQ(copies_that(&Card::is_hero), 11);
  EXPECT_EQ(designs_that(&Card::is_hero), 11);
}

TEST(SetShape, EachSideHasAtLeastThirtyFiveDesignsAndAtMostFiveWithoutText) {
  for (const Deck deck : {Deck::Invader, Deck::Mankind}) {
    EXPECT_GE(designs_that([&](const Card& card) { return card.deck == deck; }), 35);
    EXPECT_LE(designs_that([&](const Card& card) { return card.deck == deck && !has_text(card); }),
              5);
  }
}

// Tags are left out, so that a changed keyword does not pass for a new design either.
TEST(SetShape, NoTwoDesignsOfADeckDifferOnlyInName) {
  std::set<std::tuple<Deck, int, int, std::optional<int>, std::string>> seen;
  for (const CardId id : bundled()->ids()) {
    const Card& card = (*bundled())[id];
    const auto [where, is_new] = seen.emplace(card.deck, card.cost.discard, card.cost.drain,
                                              card.power, card_text(*bundled(), id));
    EXPECT_TRUE(is_new) << card.name;
  }
}

TEST(SetShape, NoTwoDesignsShareALabel) {
  for (const CardId id : bundled()->ids()) EXPECT_EQ(id_of((*bundled())[id].label), id);
}

TEST(Published, NamesSidesAndKinds) {
  const Names invader_pieces{"'Kraken' Warmachine",
                             "'Squid' Lander Vehicle",
                             "'Medusa' Assault Vehicles",
                             "'Anthraxus' Mega-Slug",
                             "Deathworm Infestation",
                             "Alien Legionnaires",
                             "Black-goo-sprayer Support Warmachine"};
  const Names invader_one_shots{"Nanobot Kill-Swarm", "Shapeshifting Alien 'Thing'",
                                "Fist of Xerxes Sonic Weaponry"};
  const Names mankind_pieces{"'Mako' Combat Walker",
                             "NORAD – Cheyenne Mountain Bunker",
                             "Mount Rushmore – Secret Research Facility",
                             "Refugees' Shanty Town",
                             "'Ramses'-class Submarine",
                             "'Saladin'-class VTOL Aircraft",
                             "New York",
                             "Biological Weapon Package – Codenamed 'Alluring Succubus'",
                             "'Black Narcissus' Weapons Array",
                             "Dubai – World Capital"};
  const auto expect = [](const Names& names, Deck deck, bool stays) {
    for (const Name name : names) {
      EXPECT_EQ(design(name).deck, deck) << name;
      EXPECT_EQ(design(name).power.has_value(), stays) << name;
    }
  };
  expect(invader_pieces, Deck::Invader, true);
  expect(invader_one_shots, Deck::Invader, false);
  expect(mankind_pieces, Deck::Mankind, true);
  expect({"Guerilla Fighters"}, Deck::Mankind, false);
}

TEST(Published, Costs) {
  EXPECT_EQ(design("Nanobots").cost, Cost{});
  EXPECT_EQ(design("Kraken").cost, (Cost{.discard = 1, .drain = 2}));
  EXPECT_EQ(design("Fist of Xerxes").cost, (Cost{.discard = 0, .drain = 5}));
  EXPECT_EQ(design("NORAD").cost.discard, 5);
}

TEST(Published, Powers) {
  const std::map<Name, int> powers{{"Kraken", 3},      {"Squid Lander", 2}, {"Medusa", 5},
                                   {"Shanty Town", 1}, {"Ramses Sub", 1},   {"Saladin VTOL", 1}};
  for (const auto& [card, power] : powers) EXPECT_EQ(design(card).power, power) << card;
}

TEST(Published, Types) {
  for (const Name card : {"Shanty Town", "Ramses Sub", "Saladin VTOL", "Hacker"}) {
    EXPECT_TRUE(design(card).tags.has(Tag::Defender)) << card;
  }
  EXPECT_TRUE(design("New York").tags.has(Tag::Location));
}

TEST(Published, ThereAreAtLeastThreeSaladins) { EXPECT_GE(design("Saladin VTOL").copies, 3); }

TEST(Published, DeathwormsAndTheRamsesHaveAnAbilityForEachTurn) {
  for (const Name card : {"Deathworms", "Ramses Sub"}) {
    EXPECT_THAT(design(card).abilities,
                Contains(testing::AllOf(testing::Field(&Ability::sacrifice, false),
                                        testing::Field(&Ability::tokens, 0))));
  }
}

TEST(Published, EveryHeroHasAPowerAndAnAbilityThatSacrificesIt) {
  EXPECT_EQ(designs_that([](const Card& card) {
              return card.is_hero() && card.power &&
                     std::ranges::any_of(card.abilities, &Ability::sacrifice);
            }),
            11);
}

TEST(Published, DrainCostsAreRarerThanDiscardCosts) {
  EXPECT_LT(copies_that([](const Card& card) { return card.cost.drain > 0; }),
            copies_that([](const Card& card) { return card.cost.discard > 0; }));
}

TEST(Published, StrongCardsAreDearWhileScoutsAndSomeOneShotsAreFree) {
  for (const Card& card : bundled()->cards) {
    const bool stays_strong = card.power > 4 && !card.every_turn;
    const bool is_scout = std::ranges::count(tag_names(*bundled(), card.tags), "Scout") > 0;
    EXPECT_TRUE(!stays_strong || card.cost.discard + card.cost.drain >= 3) << card.name;
    EXPECT_TRUE(!is_scout || card.cost == Cost{}) << card.name;
  }
  EXPECT_GT(designs_that([](const Card& card) { return !card.power && card.cost == Cost{}; }), 1);
}

TEST(Mechanisms, BothSidesCanCancel) {
  for (const Side side : kSides) {
    EXPECT_GT(designs_that([&](const Card& card) { return card.side() == side && card.cancels; }),
              0);
  }
}

TEST(Mechanisms, CardsLowerAndRepairZonesAndAddOpsCentreTokens) {
  for (const Verb verb : {Verb::Damage, Verb::Repair, Verb::Ops}) {
    EXPECT_TRUE(some_effect([&](const Effect& effect) { return effect.verb == verb; }));
  }
}

TEST(Mechanisms, CardsPutPlusOneTokensOnCardsHeroesIncluded) {
  EXPECT_TRUE(some_effect([](const Effect& effect) {
    return effect.verb == Verb::Power && effect.amount == 1 && effect.picks_cards() &&
           effect.cards->is.admits(design("Hacker").tags);
  }));
}

TEST(Mechanisms, CardsMoveToAnAdjacentZoneOrToAny) {
  for (const Reach reach : {Reach::Adjacent, Reach::Any}) {
    EXPECT_TRUE(some_effect(
        [&](const Effect& effect) { return effect.verb == Verb::Move && effect.reach == reach; }));
  }
}

TEST(Mechanisms, CardsHaveZeroOrNegativePower) {
  EXPECT_GT(designs_that([](const Card& card) { return card.power == 0; }), 0);
  EXPECT_GT(designs_that([](const Card& card) { return card.power.value_or(0) < 0; }), 0);
}

TEST(Mechanisms, CardsActEveryTurn) {
  EXPECT_GT(designs_that([](const Card& card) { return card.every_turn.has_value(); }), 0);
}

TEST(Mechanisms, CardsAreImperviousOrForbidSomething) {
  EXPECT_TRUE(some_card_has(Rule::Impervious));
  EXPECT_TRUE(some_card_has(Rule::NoPlay));
}

TEST(Mechanisms, CardsReferToKeywords) {
  for (const Name keyword : {"Tank", "Robot", "Infestation"}) {
    EXPECT_TRUE(some_effect([&](const Effect& effect) {
      return effect.cards &&
             std::ranges::count(tag_names(*bundled(), effect.cards->is), keyword) > 0;
    })) << keyword;
  }
}

TEST(Mechanisms, CardsLetTheOtherSideChoose) {
  EXPECT_TRUE(some_effect(
      [](const Effect& effect) { return effect.cards && effect.cards->chooser == Whose::Enemy; }));
}

TEST(Mechanisms, CardsTakeFromBothDecksAtOnce) {
  EXPECT_TRUE(some_effect([](const Effect& effect) {
    return effect.verb == Verb::Drain && effect.who == Whose::Both;
  }));
}

}  // namespace
}  // namespace invaders::test
