// M15.20 and M15.21.

#include "tests/common/games/mars/rules/table.hpp"

namespace mars::test {
namespace {

Squares zone(Zone which) { return scenario(10).zones[which]; }
Square in(Zone which) { return zone(which).front(); }
Square no_mans_land() { return (kEverywhere - scenario(10).deployment_squares()).front(); }

Layout resistance(const std::vector<Placed>& figures, int round = 1) {
  return {.scenario = 10, .figures = figures, .round = round, .alone = true};
}

TEST(Zones, M15_20_EachSideBeginsWithItsOwn) {
  const Table table(NewGame{.scenario = 10});
  EXPECT_THAT(table.field().zones[Humans], ElementsAre(Zone::Blue));
  EXPECT_THAT(table.field().zones[Martians], ElementsAre(Zone::A, Zone::B, Zone::C, Zone::D));
}

TEST(Zones, M15_20_OnePassesAtTheEndOfAnyTurnToTheOnlySideInIt) {
  Table table(resistance({{"Deke", no_mans_land()},
                          {"Trooper", in(Zone::A)},
                          {"Trooper", in(Zone::B)},
                          {"Grunt", in(Zone::B)},
                          {"Grunt", in(Zone::Blue)}}));
  table["Deke"].stops();
  EXPECT_THAT(table.field().zones[Humans], ElementsAre(Zone::Blue));
  table.humans.ends_turn();
  EXPECT_THAT(table.field().zones[Humans], ElementsAre(Zone::A));
  EXPECT_THAT(table.field().zones[Martians], ElementsAre(Zone::Blue, Zone::B, Zone::C, Zone::D));
}

std::optional<Result> after_holding(ZoneSet zones, int round) {
  Layout layout = resistance({{"Deke", in(Zone::Blue)}, {"Grunt", no_mans_land()}}, round);
  for (const Zone each : zones) layout.figures.push_back({"Trooper", in(each)});
  Table table(layout);
  table.finishes_round();
  return table.result();
}

TEST(Zones, M15_20_FourWinAtTheEndOfRoundThreeOrLater) {
  EXPECT_EQ(after_holding({}, 2), std::nullopt);
  EXPECT_EQ(after_holding({}, 3), (Result{Ending::Zones, Martians}));
  EXPECT_EQ(after_holding({Zone::A}, 3), std::nullopt);
  EXPECT_EQ(after_holding({Zone::A, Zone::B}, 3), std::nullopt);
  EXPECT_EQ(after_holding({Zone::A, Zone::B, Zone::C}, 4), (Result{Ending::Zones, Humans}));
}

// The Humans hold zone A, and the Martians will lead the next round.
Layout with_the_dead(const std::vector<Placed>& dead) {
  Layout layout = resistance({{"Freezer", no_mans_land()}, {"Trooper", in(Zone::A)}});
  layout.figures.insert(layout.figures.end(), dead.begin(), dead.end());
  return layout;
}

TEST(Recall, M15_21_AnyOfTheDeadMayEnterAtFullStrengthThroughZonesThatTheMartiansControl) {
  Table table(with_the_dead({{"Commander", {}, kDead | kMortal}, {"General Tor", {}, kDead}}));
  table.finishes_round();
  EXPECT_THAT(table.martians.figures(Step::Select),
              ElementsAre("Commander", "Freezer", "General Tor"));
  const Squares doors = (zone(Zone::B) | zone(Zone::C) | zone(Zone::D)) & kEdge;
  EXPECT_EQ(table["Commander"].squares(), doors | table.field().terrain.steps_from(doors));
  table["Commander"].moves_to(doors.front());
  EXPECT_EQ(table["Commander"].heroic_points(), 2);
}

TEST(Recall, M15_21_WithMoreThanSixDeadTheMartiansPickUpToSix) {
  Table table(with_the_dead({{"Grunt", {}, kDead, 7}, {"Commander", {}, kDead}}));
  table.finishes_round();
  table.martians.chooses({Step::Choose, profile_named("Commander")});
  while (table.martians.prompt() == Prompt::Recall) {
    table.martians.chooses({Step::Choose, profile_named("Grunt")});
  }
  EXPECT_EQ(table.field().those[Whereabouts::Entering].count(), 6);
  EXPECT_EQ(table["Commander"].whereabouts(), Whereabouts::Entering);
}

TEST(Recall, M15_21_AnyThatDoNotEnterStayDead) {
  Table table(with_the_dead({{"Grunt", {}, kDead, 7}}));
  table.finishes_round();
  table.martians.chooses({Step::Choose, profile_named("Grunt")}).is_done();
  table["Grunt"].stops();
  table.finishes_round();
  EXPECT_EQ(table.martians.prompt(), Prompt::Recall);
  EXPECT_EQ(table.field().those[Whereabouts::Dead].count(), 7);
}

TEST(Recall, M15_21_CardReinforcementsAreLimitedToThoseZonesToo) {
  Layout layout = with_the_dead({{"Grunt", {}, kDead}, {"Commander", no_mans_land(), kReady, 2}});
  layout.hands = {"Reinforcements Coming!"};
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Table table(layout);
    table.seeds(seed);
    table.finishes_turn();
    table.finishes_turn();
    table.martians.plays("Reinforcements Coming!").is_done();
    EXPECT_THAT(zone(Zone::B) | zone(Zone::C) | zone(Zone::D), Contains(table["Grunt"].square()));
  }
}

}  // namespace
}  // namespace mars::test
