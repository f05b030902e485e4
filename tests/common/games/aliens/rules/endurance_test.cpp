// Section A3.

#include "tests/common/games/aliens/rules/table.hpp"

namespace aliens::test {
namespace {

// Hicks with a rifle and a swarm to shoot at, and no cards but these.
Layout short_of_cards(const Names& deck, const Names& exhausted = {}, const Names& hand = {}) {
  return {.map = {"H . a", "- - -", "F"},
          .kits = {{"Hicks", {"Rifle"}}},
          .tokens = {{'a', 5}},
          .hand = hand,
          .deck = deck,
          .exhausted = exhausted,
          .has_no_other_cards = true};
}

// Hicks reveals a card as he activates, and aims if it is a weapon.
Layout revealing(const Names& deck, const Names& exhausted = {}) {
  Layout layout = short_of_cards(deck, exhausted);
  layout.amend =
      with_abilities("Hicks", {{.effect{.verb = Verb::Aim, .on_reveal = CardKind::Weapon}}});
  return layout;
}

// The first tracker card makes the player discard.
Layout discarding(Verb verb, const Names& deck, const Names& exhausted, const Names& hand) {
  return {.map = {"H"},
          .hand = hand,
          .deck = deck,
          .exhausted = exhausted,
          .has_no_other_cards = true,
          .tracker = {{.text = Effect{.verb = verb}}}};
}

Layout with_a_teammate(const Names& second_hand) {
  return {.map = {"H . . . . . . . . a b", "U"},
          .heroes = {"Hicks", "Hudson"},
          .second_hand = second_hand};
}

TEST(Endurance, A3_1_BothPilesStartEmpty) {
  Table table(*bundled_content(), {});
  table.waits_for(Prompt::Prepare);
  EXPECT_EQ(table.exhaust_pile(), Names{});
  EXPECT_EQ(table.discards(), Names{});
}

TEST(Endurance, A3_1_TheBoardDoesNotGiveAwayTheHiddenPiles) {
  Table one(short_of_cards({"Vest", "Pistol", "Junk"}));
  Table other(short_of_cards({"Junk", "Vest", "Pistol"}));
  one["Hicks"].shoots('a');
  other["Hicks"].shoots('a');
  EXPECT_TRUE(one.state().board == other.state().board);
  EXPECT_TRUE(one.log() == other.log());
}

TEST(Endurance, A3_1_CardsMoveOneAtATime) {
  Table table({.map = {"H"}, .hand = {"Cannon"}, .deck = {"Vest", "Pistol", "Scope"}});
  table["Hicks"].equips("Cannon");
  EXPECT_EQ(table.exhaust_pile(), (Names{"Scope", "Pistol", "Vest"}));
}

TEST(Endurance, A3_2_EquippingOrPlayingExhaustsTheCost) {
  Table table({.map = {"H"}, .hand = {"Rifle", "Focus", "Pistol"}});
  EXPECT_EQ(table.offer({Do::Equip, table.card("Rifle"), table["Hicks"].id()}).exhausts, 2);
  table["Hicks"].equips("Rifle").equips("Pistol");
  EXPECT_EQ(table.exhausted(), 2);
  table["Hicks"].plays("Focus");
  EXPECT_EQ(table.exhaust_pile(), (Names{"Focus", "Junk", "Junk", "Junk"}));
}

TEST(Endurance, A3_2_AnEventIsNotEquippedNorAWeaponPlayed) {
  Table table({.map = {"H"}, .hand = {"Rifle", "Focus"}});
  EXPECT_FALSE(table["Hicks"].can_equip("Focus"));
  EXPECT_FALSE(table.may_play("Rifle"));
}

TEST(Endurance, A3_3_WhatLiesUnderTheReshuffleCardIsShuffledWhenItComesUp) {
  Table table(short_of_cards({"Pistol"}, {"Junk", "Vest", "Scope"}));
  table["Hicks"].rests().stops().recycles(3);
  EXPECT_EQ(table.deck(), (Names{"Pistol", "Junk", "Vest", "Scope"}));
  EXPECT_EQ(table.count(Happened::Shuffled), 0);

  table["Hicks"].rests().draws();
  const Names unshuffled{"Junk", "Vest", "Scope"};
  EXPECT_NE(table.deck(), unshuffled);
  EXPECT_TRUE(std::ranges::is_permutation(table.deck(), unshuffled));
  EXPECT_EQ(table.field().endurance.above_reshuffle, 3);
}

TEST(Endurance, A3_3_TheReshuffleCardIsNotOneOfThoseExhausted) {
  Table table(short_of_cards({"Junk"}, {"Vest", "Vest", "Vest"}, {"Focus"}));
  table["Hicks"].rests().stops().recycles(3).plays("Focus").shoots('a');
  EXPECT_EQ(table.exhaust_pile(), (Names{"Vest", "Focus", "Junk"}));
  EXPECT_EQ(table.deck(), (Names{"Vest", "Vest"}));
}

TEST(Endurance, A3_3_TheFirstCardIntoAnEmptyDeckBringsTheReshuffleCardUp) {
  Table table(short_of_cards({}, {"Junk", "Vest", "Scope"}));
  table["Hicks"].rests().recycles(3);
  EXPECT_EQ(table.deck(), (Names{"Junk", "Vest", "Scope"}));
  EXPECT_EQ(table.field().endurance.above_reshuffle, 1);
}

TEST(Endurance, A3_4_ADrawTakesTheTopOfTheDeckAndNothingFromAnEmptyOne) {
  Table table(short_of_cards({"Pistol"}, {"Junk"}));
  table["Hicks"].rests().draws();
  EXPECT_EQ(table.hand(), Names{"Pistol"});
  EXPECT_EQ(table.prompt(), Prompt::RestRecycle);
}

TEST(Endurance, A3_5_WithNoDeckTheExhaustPileWearsAway) {
  Table table(short_of_cards({"Pistol"}, {"Vest", "Junk"}));
  table["Hicks"].shoots('a');
  EXPECT_EQ(table.exhaust_pile(), (Names{"Pistol", "Vest", "Junk"}));
  table["Hicks"].shoots('a');
  EXPECT_EQ(table.exhaust_pile(), (Names{"Vest", "Junk"}));
  EXPECT_EQ(table.discards(), Names{"Pistol"});
}

TEST(Endurance, A3_6_ARevealedCardWorksIfItMatchesAndGoesUnderTheDeck) {
  Table match(revealing({"Pistol", "Junk", "Vest"}));
  EXPECT_EQ(match["Hicks"].dial(), 7);
  EXPECT_EQ(match.deck(), (Names{"Junk", "Vest", "Pistol"}));

  Table miss(revealing({"Junk", "Pistol"}));
  EXPECT_EQ(miss["Hicks"].dial(), 6);
  EXPECT_EQ(miss.deck(), (Names{"Pistol", "Junk"}));
}

TEST(Endurance, A3_6_ARevealedHazardStrikesAndStillGoesUnderTheDeck) {
  Table table(revealing({"Fright", "Junk"}));
  EXPECT_EQ(table["Hicks"].dial(), 4);
  EXPECT_EQ(table.deck(), (Names{"Junk", "Fright"}));
}

TEST(Endurance, A3_6_WithNoDeckTheExhaustPileIsRevealed) {
  Table table(revealing({}, {"Pistol", "Junk", "Vest"}));
  EXPECT_EQ(table["Hicks"].dial(), 7);
  EXPECT_EQ(table.exhaust_pile(), (Names{"Junk", "Vest", "Pistol"}));
  EXPECT_EQ(table.deck(), Names{});
}

TEST(Endurance, A3_7_RecycledCardsGoUnderTheDeck) {
  Table table(short_of_cards({"Junk"}, {"Vest", "Scope"}, {"Pistol"}));
  table["Hicks"].rests().stops().recycles(1);
  table.picks_card("Pistol");
  EXPECT_EQ(table.deck(), (Names{"Junk", "Vest", "Pistol"}));
  EXPECT_EQ(table.exhaust_pile(), Names{"Scope"});
}

TEST(Endurance, A3_8_ThePlayerDiscardsFromTheHandOrTheDeck) {
  const Layout layout = discarding(Verb::Discard, {"Vest", "Junk"}, {}, {"Pistol"});
  EXPECT_EQ(Table(layout).waits_for(Prompt::Discard).picks_card("Pistol").discards(),
            Names{"Pistol"});
  EXPECT_EQ(Table(layout).waits_for(Prompt::Discard).chooses(Do::DeckTop).discards(),
            Names{"Vest"});
}

TEST(Endurance, A3_8_AnEffectThatSaysHandTakesNothingElse) {
  Table table(discarding(Verb::DiscardHand, {"Vest"}, {}, {"Pistol", "Rifle"}));
  EXPECT_FALSE(table.waits_for(Prompt::Discard).offers(Do::DeckTop));

  Table empty_handed(discarding(Verb::DiscardHand, {"Vest"}, {"Junk"}, {}));
  EXPECT_EQ(empty_handed.finishes_round().discards(), Names{});
}

TEST(Endurance, A3_8_TheExhaustPileGivesACardOnlyIfHandAndDeckAreEmpty) {
  EXPECT_EQ(Table(discarding(Verb::Discard, {}, {"Vest", "Junk"}, {})).finishes_round().discards(),
            Names{"Vest"});
  EXPECT_EQ(Table(discarding(Verb::Discard, {}, {"Vest"}, {"Rifle"})).finishes_round().discards(),
            Names{"Rifle"});
}

TEST(Endurance, A3_9_AllIsLostTheInstantThatBothPilesAreEmpty) {
  Table table(short_of_cards({"Junk"}, {}, {"Vest"}));
  table["Hicks"].shoots('a');
  EXPECT_EQ(table.result(), std::nullopt);
  table["Hicks"].shoots('a');
  EXPECT_EQ(table.result(), Ending::EnduranceSpent);
  EXPECT_EQ(table.count(Happened::Fired), 1);
}

TEST(Endurance, A3_9_DrawingTheLastCardLosesButRevealingItDoesNot) {
  Table table(revealing({"Pistol"}));
  EXPECT_EQ(table.result(), std::nullopt);
  table["Hicks"].rests().draws();
  EXPECT_EQ(table.result(), Ending::EnduranceSpent);
}

TEST(Events, A3_10_OneMayBePlayedBeforeEachActionOfAnothersTurn) {
  Table table(with_a_teammate({"Focus"}));
  table.starts_with(0);
  EXPECT_EQ(table.prompt(), Prompt::Window);
  table["Hicks"].aims();
  EXPECT_EQ(table.prompt(), Prompt::Window);
  EXPECT_EQ(table.asked(), 1);
  table.plays("Focus", "Hicks");
  EXPECT_EQ(table["Hicks"].dial(), 9);
  EXPECT_EQ(table.exhaust_pile().at(0), "Focus");
  EXPECT_EQ(table["Hicks"].actions(), 1);
}

TEST(Events, A3_10_ThereIsAWindowBeforeEachEnemyActivates) {
  Table table(with_a_teammate({"Pin"}));
  table.waits_for(Prompt::Window);
  EXPECT_EQ(table.field().phase, Phase::Aliens);  // the card was of no use until now
  EXPECT_EQ(table.count(Happened::EnemyStepped), 0);
  table.passes();
  EXPECT_EQ(table['a'].square, "D1");
  EXPECT_FALSE(table.offers({Do::Play, table.card("Pin"), table['a'].id}));
  table.plays("Pin", 'b');
  EXPECT_EQ(table['b'].path, Names{});
}

TEST(Events, A3_10_AWindowStartsAgainWhenACardIsPlayed) {
  Layout layout = with_a_teammate({"Focus"});
  layout.hand = {"Focus"};
  Table table(layout);
  EXPECT_EQ(table.waits_for(Phase::Captures).asked(), 0);
  EXPECT_EQ(table.passes().plays("Focus", "Hicks").asked(), 0);
  EXPECT_EQ(table.field().phase, Phase::Captures);
}

TEST(Events, A3_10_HoldPassesUntilTheNextPhase) {
  Table table(with_a_teammate({"Focus"}));
  table.starts_with(0).chooses(Do::Hold);
  table["Hicks"].aims();
  EXPECT_EQ(table.prompt(), Prompt::Act);
  EXPECT_EQ(table.waits_for(Prompt::Window).field().phase, Phase::Captures);
  EXPECT_EQ(table.chooses(Do::Hold).result(), Ending::TimeUp);
}

TEST(Events, A3_10_HoldLastsOnlyUntilSomebodyIsKnockedDown) {
  Table table({.map = {"H a"}, .hand = {"Focus", "Get up"}});
  table.waits_for(Prompt::Window).rolls({7}).chooses(Do::Hold);
  table.plays("Get up", "Hicks");
  EXPECT_FALSE(table["Hicks"].is_down());
}

TEST(Events, A3_10_AnybodyMayChangeARollThatFailedEvenAfterHolding) {
  Layout layout = with_a_teammate({"Retry", "Focus"});
  layout.kits = {{"Hicks", {"Rifle"}}};
  Table table(layout);
  table.starts_with(0).chooses(Do::Hold).rolls({1, 9, 1});
  table["Hicks"].shoots('a');
  EXPECT_EQ(table.prompt(), Prompt::Act);
  table["Hicks"].shoots('b');
  EXPECT_EQ(table.asked(), 1);
  EXPECT_FALSE(table.may_play("Focus"));
  EXPECT_TRUE(table.plays("Retry")['b'].is_gone);
}

TEST(Hazards, A3_11_ADrawnOneStrikesOnceAndIsDiscarded) {
  Table table(short_of_cards({"Fright", "Junk", "Junk"}));
  table["Hicks"].rests().draws();
  EXPECT_EQ(table["Hicks"].dial(), 4);
  EXPECT_EQ(table.hand(), Names{});
  EXPECT_EQ(table.discards(), Names{"Fright"});
}

TEST(Hazards, A3_11_OneDiscardedFromTheDeckStrikesToo) {
  Table table(short_of_cards({"Acid", "Fright", "Junk"}));
  table["Hicks"].rests().draws();
  EXPECT_EQ(table["Hicks"].dial(), 4);
  EXPECT_EQ(table.discards(), (Names{"Acid", "Fright"}));
}

TEST(Hazards, A3_11_NoneStrikesWhenExhaustedOrWornAway) {
  Table table(short_of_cards({"Trip"}, {"Junk"}));
  table["Hicks"].shoots('a').shoots('a');
  EXPECT_EQ(table.discards(), Names{"Trip"});
  EXPECT_EQ(table.count(Happened::HazardFired), 0);
}

TEST(Hazards, A3_11_NoneStrikesWhenATrackerCardRevealsIt) {
  Table table({.map = {"H"},
               .deck = {"Trip"},
               .tracker = {{.text = Effect{.verb = Verb::Haste, .on_reveal = CardKind::Hazard}}}});
  table.finishes_round();
  EXPECT_EQ(table.count(Happened::Hastened), 1);
  EXPECT_FALSE(table["Hicks"].is_down());
}

TEST(Hazards, A3_11_OneFallsOnTheCharacterThatDrewItOrElseOnThePlayersHero) {
  Table table({.map = {"H F"},
               .kits = {{"Frost", {"Radio"}}},
               .hand = {"Search"},
               .deck = {"Junk", "Fright", "Trip"}});
  table["Hicks"].stops();
  table["Frost"].uses(Slot::FirstEquipment).plays("Search");
  EXPECT_EQ(table.who(Happened::Shaken), Names{"Frost"});
  EXPECT_EQ(table.who(Happened::KnockedDown), Names{"Hicks"});
}

}  // namespace
}  // namespace aliens::test
