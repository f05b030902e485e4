// The bundled tracker cards. Each is drawn both in and out of sight, and with each kind of
// endurance card on the deck, and must do just what it says.

#include "tests/common/games/aliens/rules/table.hpp"

namespace aliens::test {
namespace {

constexpr base::EnumArray<Origin, const char*, 5> kSpawnPoints{{"A2", "D2", "G2", "J2", "A2"}};
constexpr base::EnumArray<CardKind, const char*, 4> kOfEachKind{{"Rifle", "Junk", "Focus", "Trip"}};

// The last row holds something for Grow and for Breach to work on.
Layout corridor(const TrackerCard& card, bool is_in_sight, CardKind on_deck) {
  const std::string wall = "- - - - - - - - - - - -";
  return {.map = {"H . . . . . . . . . . .", is_in_sight ? " " : wall, "1 . . 2 . . 3 . . 4 . .",
                  wall, "a!.!.!.!.!.!.!.!.!. . ."},
          .pool = Numbers(20, 1),
          .hand = Names(kMaxAmount, "Junk"),
          .deck = {kOfEachKind[on_deck]},
          .tracker = {card}};
}

// How much of each bane the squad has suffered, besides the card's own blips and tunnel.
std::map<Verb, int> suffered(Table& table, const TrackerCard& card) {
  const int facehuggers = static_cast<int>(table.squares_of(Breed::Facehugger).size());
  const int tunnels =
      table.count(Happened::TunnelOpened) - (card.kind == TrackerKind::Tunnel ? 1 : 0);
  int tokens = 0;
  for (const EnemyId enemy : table.field().present) tokens += table.field()[enemy].tokens;
  std::map<Verb, int> amounts{{Verb::Shake, table["Hicks"].stat(Stat::Aim) - table["Hicks"].dial()},
                              {Verb::KnockDown, table.count(Happened::KnockedDown)},
                              {Verb::Exhaust, table.exhausted()},
                              {Verb::Discard, table.field().endurance.discards.count()},
                              {tunnels > 0 ? Verb::Tunnel : Verb::Blips,
                               table.count(Happened::EnemyArrived) - facehuggers - card.blips},
                              {Verb::Facehugger, facehuggers},
                              {Verb::Grow, tokens},
                              {Verb::Haste, table.field().haste},
                              {Verb::Frenzy, table.field().frenzy},
                              {Verb::Breach, table.count(Happened::DoorBroken)}};
  std::erase_if(amounts, [](const auto& entry) { return entry.second == 0; });
  return amounts;
}

std::map<Verb, int> printed(const TrackerCard& card, bool is_in_sight, CardKind on_deck) {
  const TrackerKind idle = is_in_sight ? TrackerKind::HiddenThreat : TrackerKind::ActiveThreat;
  if (!card.text || card.kind == idle || card.text->on_reveal.value_or(on_deck) != on_deck)
    return {};
  const Verb verb = card.text->verb;
  return {{verb == Verb::DiscardHand ? Verb::Discard : verb, card.text->amount}};
}

void expect_as_printed(const TrackerCard& card, bool is_in_sight, CardKind on_deck) {
  Table table(corridor(card, is_in_sight, on_deck));
  table.finishes_round();
  EXPECT_EQ(suffered(table, card), printed(card, is_in_sight, on_deck));
  if (card.blips == 0) return;
  EXPECT_EQ(table.where(Happened::EnemyArrived).at(0),
            card.kind == TrackerKind::Tunnel ? table.where(Happened::TunnelOpened).at(0)
                                             : kSpawnPoints[card.origin]);
}

void expect_as_printed(Name name) {
  for (const CardKind on_deck : base::IdSet<CardKind>::first(kOfEachKind.values.size())) {
    expect_as_printed(bundled_tracker_card(name), true, on_deck);
    expect_as_printed(bundled_tracker_card(name), false, on_deck);
  }
}

TEST(TrackerCards, FaintSignal_IsAsPrinted) { expect_as_printed("Faint signal"); }
TEST(TrackerCards, DistantScraping_IsAsPrinted) { expect_as_printed("Distant scraping"); }
TEST(TrackerCards, FlickerOnTheScreen_IsAsPrinted) { expect_as_printed("Flicker on the screen"); }
TEST(TrackerCards, WarmTrail_IsAsPrinted) { expect_as_printed("Warm trail"); }
TEST(TrackerCards, FalseAlarm_IsAsPrinted) { expect_as_printed("False alarm"); }
TEST(TrackerCards, LooseGrating_IsAsPrinted) { expect_as_printed("Loose grating"); }
TEST(TrackerCards, Lurker_IsAsPrinted) { expect_as_printed("Lurker"); }
TEST(TrackerCards, SuddenShape_IsAsPrinted) { expect_as_printed("Sudden shape"); }
TEST(TrackerCards, ClosingSignal_IsAsPrinted) { expect_as_printed("Closing signal"); }
TEST(TrackerCards, HuntingPair_IsAsPrinted) { expect_as_printed("Hunting pair"); }
TEST(TrackerCards, ClawsOnSteel_IsAsPrinted) { expect_as_printed("Claws on steel"); }
TEST(TrackerCards, Scouts_IsAsPrinted) { expect_as_printed("Scouts"); }
TEST(TrackerCards, ThroughTheFloor_IsAsPrinted) { expect_as_printed("Through the floor"); }
TEST(TrackerCards, Stalkers_IsAsPrinted) { expect_as_printed("Stalkers"); }
TEST(TrackerCards, BaredTeeth_IsAsPrinted) { expect_as_printed("Bared teeth"); }
TEST(TrackerCards, HatchingEgg_IsAsPrinted) { expect_as_printed("Hatching egg"); }
TEST(TrackerCards, ThePack_IsAsPrinted) { expect_as_printed("The pack"); }
TEST(TrackerCards, SignalsEverywhere_IsAsPrinted) { expect_as_printed("Signals everywhere"); }
TEST(TrackerCards, OutOfTheCeiling_IsAsPrinted) { expect_as_printed("Out of the ceiling"); }
TEST(TrackerCards, Ambush_IsAsPrinted) { expect_as_printed("Ambush"); }
TEST(TrackerCards, Onslaught_IsAsPrinted) { expect_as_printed("Onslaught"); }
TEST(TrackerCards, BucklingDoors_IsAsPrinted) { expect_as_printed("Buckling doors"); }
TEST(TrackerCards, ScuttlingLegs_IsAsPrinted) { expect_as_printed("Scuttling legs"); }

TEST(TrackerCards, GrowFeedsTheNearestAlienAndBreachFellsTheNearestBarricade) {
  Table table(
      {.map = {"a . . . . . . . . . . . . . . b H .!.!. 1"},
       .sealed = {"U1"},
       .tracker = {{.text = Effect{.verb = Verb::Grow}}, {.text = Effect{.verb = Verb::Breach}}}});
  table.finishes_round();
  EXPECT_EQ(table.where(Happened::DoorBroken), Names{"S1"});
  EXPECT_EQ(table.count(Happened::VentBroken), 0);
  EXPECT_EQ(table.which(Happened::Grew), "b");
}

TEST(TrackerCards, BreachMeasuresADoorFromItsNearerSide) {
  Table table({.map = {".!. H!."}, .tracker = {{.text = Effect{.verb = Verb::Breach}}}});
  EXPECT_EQ(table.finishes_round().where(Happened::DoorBroken), Names{"D1"});
}

}  // namespace
}  // namespace aliens::test
