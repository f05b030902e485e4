// Section 6 up to I6.9: paying for a card, and what it then does.

#include "tests/common/games/invaders/rules/table.hpp"

namespace invaders::test {
namespace {

TEST(Paying, I6_1_ACardCostsDiscardsDrainsBothOrNeither) {
  const std::map<Name, Cost> costs{{"NORAD", {.discard = 5}},
                                   {"Fist of Xerxes", {.drain = 5}},
                                   {"Kraken", {.discard = 1, .drain = 2}},
                                   {"Nanobots", {}}};
  const SharedCardSet cards = with_card("NORAD", "discard = 5\npower = 1");
  for (const auto& [card, cost] : costs) {
    Table table{{.cards = cards, .turn = design(card).side(), .hands = {std::string(card)}}};
    Player& player = table.turn() == Invader ? table.invader : table.mankind;
    if (!player.plays(card).zones().empty()) player.picks(Eurasia);
    EXPECT_EQ(player.paid(), cost) << card;
  }
}

TEST(Paying, I6_1_ACardCannotPayForItself) {
  const Table table{{.turn = Mankind, .hands = {"NORAD"}, .spare = {.mankind = 4}}};
  EXPECT_THAT(table.mankind.briefing().barred,
              Contains(Barred{Option::play(id_of("NORAD")), Obstacle::TooFewCards}));
}

TEST(Paying, I6_1_AnotherCopyCanPay) {
  Table table{{.hands = {"Kraken", "Kraken"}, .spare = {.invader = 0}}};
  table.invader.plays("Kraken", {.discarding = {"Kraken"}}).in(Eurasia);
  EXPECT_THAT(table.invader.hand(), IsEmpty());
  EXPECT_TRUE(table.in_play("Kraken"));
}

TEST(Paying, I6_1_DrainingIsNotDrawing) {
  Table table{{.hands = {"Fist of Xerxes"}, .spare = {.invader = 0}, .decks = {"Medusa"}}};
  table.invader.plays("Fist of Xerxes").in(Eurasia);
  EXPECT_THAT(table.invader.hand(), IsEmpty());
  EXPECT_EQ(table.invader.discards().front(), "Medusa");
}

TEST(Paying, I6_2_ACostIsPaidOnlyOnce) {
  Table table{{.hands = {"Kraken"}}};
  table.invader.plays("Kraken").in(Eurasia);
  table.goes_round();
  EXPECT_THAT(table.invader.discards(), SizeIs(1 + 2));
}

TEST(Paying, I6_2_ADrainCostLargerThanTheDeckBarsTheCard) {
  const Table table{{.hands = {"Fist of Xerxes"}, .deck_size = {.invader = 3}}};
  EXPECT_THAT(table.invader.briefing().barred,
              Contains(Barred{Option::play(id_of("Fist of Xerxes")), Obstacle::DeckTooShort}));
  EXPECT_FALSE(table.invader.can_play("Fist of Xerxes"));
}

TEST(Paying, I6_2_ADrainCostMayTakeTheWholeDeck) {
  Table table{{.hands = {"Fist of Xerxes"}, .deck_size = {.invader = 5}}};
  table.invader.plays("Fist of Xerxes").in(Eurasia);
  EXPECT_EQ(table.invader.deck_size(), 0);
  EXPECT_EQ(table.ending(), std::nullopt);
}

TEST(Paying, I6_2_RushmoresTokensDoNotMakeADrainCostPayable) {
  const Table table{{.cards = with_card("Bulwark Tanks", "drain = 2\npower = 4"),
                     .turn = Mankind,
                     .mankind = {"Mount Rushmore"},
                     .hands = {"Bulwark Tanks"},
                     .deck_size = {.mankind = 1}}};
  EXPECT_FALSE(table.mankind.can_play("Bulwark Tanks"));
}

TEST(Paying, I6_3_DiscardsLandAsPickedThenDrainsThenVictimsAsChosenThenTheOneShot) {
  const SharedCardSet cards = with_card("Nuclear Strike", R"(
    discard = 2
    drain = 1
    on_play = [{ do = "destroy", cards = { pick = 2, of = "own" } }])");
  Table table{{.cards = cards,
               .turn = Mankind,
               .mankind = {"Mako Walker", "Ramses Sub"},
               .hands = {"Nuclear Strike", "Dubai", "Tokyo"},
               .decks = {"Geneva"}}};
  table.mankind.plays("Nuclear Strike", {.discarding = {"Tokyo", "Dubai"}});
  table.mankind.picks("Ramses Sub").picks("Mako Walker");
  EXPECT_THAT(table.mankind.discards(), ElementsAre("Tokyo", "Dubai", "Geneva", "Ramses Sub",
                                                    "Mako Walker", "Nuclear Strike"));
}

TEST(Playing, I6_4_ACardGoesIntoAnyZoneWhateverItsNameAndStays) {
  Table table{{.turn = Mankind, .hands = {"New York"}}};
  EXPECT_THAT(table.mankind.plays("New York").zones(), ElementsAre(PacificRim, Eurasia, Africa));
  table.mankind.in(Eurasia);
  table.goes_round();
  EXPECT_THAT(table.mankind.column(Eurasia), ElementsAre("New York"));
}

TEST(Playing, I6_4_APowerOfZeroOrLessTakesASlotToo) {
  const SharedCardSet cards = with_card("Kraken", "power = 0", with_card("Medusa", "power = -1"));
  Table table{{.cards = cards, .hands = {"Kraken", "Medusa"}}};
  table.invader.plays("Kraken").in(Eurasia).plays("Medusa").in(Eurasia);
  EXPECT_THAT(table.invader.column(Eurasia), ElementsAre("Kraken", "Medusa"));
}

TEST(Playing, I6_5_AOneShotIsCarriedOutAndThenDiscarded) {
  Table table{{.hands = {"Biomass Reclaimer"}, .discards = {"Medusa"}}};
  table.invader.plays("Biomass Reclaimer");
  EXPECT_THAT(table.invader.discards(), ElementsAre("Biomass Reclaimer"));  // too late to go along
  EXPECT_FALSE(table.in_play("Biomass Reclaimer"));
}

TEST(Playing, I6_6_MankindSacrificesACardOfAFullColumnToPlayThere) {
  Table table{{.turn = Mankind,
               .mankind = {"Mako Walker", "Ramses Sub", "Shanty Town", "Saladin VTOL"},
               .hands = {"NORAD"}}};
  table.mankind.plays("NORAD").in(Eurasia);
  EXPECT_EQ(table.mankind.targets(), table.mankind.column(Eurasia));
  table.mankind.picks("Ramses Sub");
  EXPECT_THAT(table.mankind.column(Eurasia),
              ElementsAre("Mako Walker", "Shanty Town", "Saladin VTOL", "NORAD"));
  EXPECT_EQ(table.mankind.discards().back(), "Ramses Sub");
}

TEST(Playing, I6_6_NothingIsSacrificedWhileTheColumnHasAFreeSlot) {
  Table table{{.turn = Mankind,
               .mankind = {"Mako Walker", "Ramses Sub", "Shanty Town"},
               .hands = {"NORAD"}}};
  table.mankind.plays("NORAD").in(Eurasia);
  EXPECT_THAT(table.mankind.column(Eurasia), SizeIs(4));
  EXPECT_EQ(table.mankind.prompt(), Prompt::Main);
}

TEST(Playing, I6_6_TheSacrificeIsChosenAsTheCardEnters) {
  Table table{{.turn = Mankind,
               .mankind = {"Ramses Sub"},
               .full = {{Mankind, Eurasia}},
               .hands = {"NORAD", "Psychic Static"}}};
  table.mankind.plays("NORAD").in(Eurasia);
  table.invader.passes();
  EXPECT_EQ(table.mankind.prompt(), Prompt::MakeRoom);
  table.mankind.picks("Ramses Sub");
}

TEST(Playing, I6_6_ACancelledCardCostsNoSacrifice) {
  Table table{
      {.turn = Mankind, .full = {{Mankind, Eurasia}}, .hands = {"NORAD", "Psychic Static"}}};
  const Names before = table.mankind.column(Eurasia);
  table.mankind.plays("NORAD").in(Eurasia);
  table.invader.plays("Psychic Static");
  EXPECT_EQ(table.mankind.column(Eurasia), before);
}

TEST(Playing, I6_6_TheHeroMakesRoomAndItsSuccessorGoesElsewhere) {
  Table table{{.turn = Mankind,
               .mankind = {"Hacker"},
               .full = {{Mankind, PacificRim}, {Mankind, Eurasia}},
               .hands = {"NORAD"}}};
  table.mankind.plays("NORAD").in(Eurasia).picks("Hacker");
  EXPECT_THAT(table.mankind.zones(), ElementsAre(Africa));
  table.mankind.places_hero(Africa);
  EXPECT_EQ(table.zone_of("NORAD"), Eurasia);
}

TEST(Playing, I6_6_TheHeroCannotMakeRoomWhenNoOtherColumnHasAFreeSlot) {
  Table table{{.turn = Mankind,
               .mankind = {"Hacker", "Ramses Sub"},
               .full = {{Mankind, PacificRim}, {Mankind, Eurasia}, {Mankind, Africa}},
               .hands = {"NORAD"}}};
  EXPECT_THAT(table.mankind.plays("NORAD").in(Eurasia).targets(), Not(Contains("Hacker")));
  table.mankind.picks("Ramses Sub");
}

TEST(Playing, I6_7_TheInvaderCannotMakeRoom) {
  const Table table{{.full = {{Invader, PacificRim}, {Invader, Eurasia}, {Invader, Africa}},
                     .hands = {"Kraken"}}};
  EXPECT_THAT(table.invader.briefing().barred,
              Contains(Barred{Option::play(id_of("Kraken")), Obstacle::NoRoom}));
  EXPECT_FALSE(table.invader.can_play("Kraken"));
}

TEST(Playing, I6_7_NoCardSetMayLetTheInvaderGiveUpACard) {
  const auto load = [] {
    with_card("Kraken", R"(
      power = 3
      abilities = [{ sacrifice = true, effects = [{ do = "draw", amount = 1 }] }])");
  };
  EXPECT_THAT(load, testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr("I6.7")));
}

TEST(Playing, I6_8_LastingTextHoldsFromEntryUntilTheCardLeaves) {
  Table table{{.turn = Mankind, .mankind = {"Mako Walker"}, .hands = {"Tokyo", "Orbital Lance"}}};
  table.mankind.plays("Tokyo").in(Eurasia);
  EXPECT_GT(table.bonus_of("Mako Walker"), 0);
  table.mankind.ends_turn();
  table.invader.plays("Orbital Lance").on("Tokyo");
  EXPECT_EQ(table.bonus_of("Mako Walker"), 0);
}

TEST(Playing, I6_8_AnOnEntryEffectHappensOnceAndAMoveIsNoEntry) {
  Table table{{.hands = {"Crimson Creeper", "Wormhole Gate"}}};
  table.invader.plays("Crimson Creeper").in(Eurasia);
  table.invader.plays("Wormhole Gate").on("Crimson Creeper").to(Africa);
  table.goes_round();
  EXPECT_EQ(table.power_of(Eurasia), 4);
  EXPECT_EQ(table.power_of(Africa), 3);
}

TEST(Playing, I6_8_AHerosArrivalIsAnEntry) {
  Table table{{.hands = {"Brain Parasites"}, .next_hero = "President"}};
  table.invader.plays("Brain Parasites");
  table.mankind.passes().places_hero(Eurasia);
  EXPECT_EQ(table.ops_tokens(), 2);
}

TEST(Aiming, I6_9_TheActivePlayerChoosesTargets) {
  Table table{{.mankind = {"Mako Walker", "Bulwark Tanks"}, .hands = {"Nanobots"}}};
  EXPECT_EQ(table.invader.plays("Nanobots").prompt(), Prompt::Target);
  EXPECT_EQ(table.mankind.prompt(), std::nullopt);
  table.invader.picks("Bulwark Tanks");
  EXPECT_THAT(table.mankind.column(Eurasia), ElementsAre("Mako Walker"));
}

TEST(Aiming, I6_9_TheOtherSideChoosesWhenTheCardSaysSoAndOnlyAsItResolves) {
  Table table{
      {.turn = Mankind, .invader = {"Kraken"}, .hands = {"False Surrender", "Psychic Static"}}};
  table.mankind.plays("False Surrender");
  EXPECT_EQ(table.invader.prompt(), Prompt::Cancel);
  EXPECT_EQ(table.invader.passes().prompt(), Prompt::Target);
  table.invader.picks("Kraken");
}

TEST(Aiming, I6_9_TheForecastDoesNotGuessTheOtherSidesChoice) {
  const Table table{
      {.turn = Mankind, .invader = {"Medusa", "Kraken"}, .hands = {"False Surrender"}}};
  EXPECT_EQ(table.mankind.offer(Option::play(id_of("False Surrender"))).attack_drain, std::nullopt);
}

TEST(Aiming, I6_9_ACardPlayedInTheOtherSidesTurnIsAimedByItsOwner) {
  const SharedCardSet cards = with_card("Codebreakers", R"(
    cancels = "any"
    on_play = [{ do = "destroy", cards = { pick = 1, of = "enemy" } }])");
  Table table{
      {.cards = cards, .invader = {"Medusa", "Lamprey"}, .hands = {"Kraken", "Codebreakers"}}};
  table.invader.plays("Kraken").in(Eurasia);
  table.mankind.plays("Codebreakers").on("Medusa");
  EXPECT_THAT(table.invader.column(Eurasia), ElementsAre("Lamprey"));
}

TEST(Aiming, I6_9_AOneShotsTargetsAreAnnouncedBeforeAnyResponse) {
  Table table{{.mankind = {"Mako Walker"}, .hands = {"Nanobots", "Codebreakers"}}};
  table.invader.plays("Nanobots").on("Mako Walker");
  EXPECT_THAT(table.mankind.view().board.top<Announced>().aim.targets,
              ElementsAre(table.piece("Mako Walker").id));
  table.mankind.passes();
}

TEST(Aiming, I6_9_TheZoneIsAnnouncedButOnEntryTargetsWaitForTheEntry) {
  Table table{{.mankind = {"Mako Walker"}, .hands = {"Legionnaires", "Codebreakers"}}};
  table.invader.plays("Legionnaires").in(Eurasia);
  EXPECT_EQ(table.mankind.view().board.top<Announced>().aim, Aim{.zone = Eurasia});
  table.mankind.passes();
  EXPECT_TRUE(table.in_play("Legionnaires"));
  table.invader.picks("Mako Walker");
}

TEST(Aiming, I6_9_ACardWithNoLegalTargetCanStillBePlayed) {
  Table table{{.hands = {"Nanobots", "Legionnaires"}}};
  table.invader.plays("Nanobots");
  EXPECT_THAT(table.invader.discards(), ElementsAre("Nanobots"));
  table.invader.plays("Legionnaires").in(Eurasia);
  EXPECT_TRUE(table.in_play("Legionnaires"));
}

TEST(Aiming, I6_9_AZoneOrTargetOnWhichNothingWouldHappenIsNotOffered) {
  Table table{{.turn = Mankind,
               .invader = {"Kraken", Placed("Goo-sprayer").with_tokens(1)},
               .hands = {"Rebuilding", "Clean-up Crew"},
               .damage = {{Africa, 1}}}};
  EXPECT_THAT(table.mankind.plays("Rebuilding").zones(), ElementsAre(Africa));
  table.mankind.goes_back();
  EXPECT_THAT(table.mankind.plays("Clean-up Crew").targets(), ElementsAre("Goo-sprayer"));
  table.mankind.goes_back();
}

}  // namespace
}  // namespace invaders::test
