// What we designed, against the limits that the rules put on it.

#include <set>

#include <gtest/gtest.h>

#include "common/games/mars/content/load.hpp"
#include "common/games/mars/town/sight.hpp"

namespace mars {
namespace {

const Content& content() { return *bundled_content(); }
const Scenario& scenario(std::uint8_t number) { return content()[ScenarioId{number}]; }
bool lies_in(Squares some, Squares all) { return !some.empty() && (some - all).empty(); }

Squares exits_of(const Scenario& of) {
  return kEverywhere.where([&](Square each) { return of.exit_points[each] > 0; });
}

TEST(BundledCards, M8_1_ThereAre54) {
  int copies = 0;
  for (const Card& card : content().cards) copies += card.copies;
  EXPECT_EQ(copies, 54);
}

TEST(BundledCards, M8_6_SupportCanFillARow) {
  for (const Card& card : content().cards) {
    if (std::ranges::any_of(card.faces, is_laid_in_rows, &Face::effect)) {
      EXPECT_GE(card.copies, kLongestRow) << card.faces[Side::Martians].name;
    }
  }
}

// Of each effect that rolls dice: how many, and the face that they need.
std::multiset<std::pair<int, int>> dice_of(Side side) {
  std::multiset<std::pair<int, int>> all;
  for (const Card& card : content().cards) {
    const auto add = [&](int dice, Needs needs) {
      for (int copy = 0; copy < card.copies; ++copy) all.emplace(dice, std::to_underlying(needs));
    };
    const Effect& effect = card.faces[side].effect;
    if (const auto* boost = std::get_if<Boost>(&effect)) add(boost->dice, {});
    if (const auto* strike = std::get_if<Strike>(&effect)) add(strike->dice, strike->needs);
    if (const auto* support = std::get_if<Support>(&effect)) {
      for (const Strike& strike : support->strengths) add(strike.dice, strike.needs);
    }
  }
  return all;
}

TEST(BundledCards, GiveBothSidesTheSameDice) {
  EXPECT_FALSE(dice_of(Side::Martians).empty());
  EXPECT_EQ(dice_of(Side::Martians), dice_of(Side::Humans));
}

TEST(BundledCounters, ThereAreAsManyOfEachKindAndSpares) {
  const auto [critters, artefacts] = content().counters.values;
  EXPECT_GT(critters + artefacts, kCountersUsed);
  EXPECT_EQ(critters, artefacts);
}

TEST(BundledTerrain, Is34PiecesAndPartialViewIsTheNorm) {
  for (const Scenario& each : content().scenarios) {
    EXPECT_EQ(each.terrain.pieces(), kTerrainPieces) << each.name;
    base::EnumArray<Sight, int, 3> pairs{};
    for (const Square from : kEverywhere) {
      for (const Square to : within(6, from) - within(1, from)) {
        ++pairs[sight_between(each.terrain, {}, from, to)];
      }
    }
    EXPECT_GT(pairs[Sight::Partial], pairs[Sight::Clear] + pairs[Sight::Blocked]) << each.name;
  }
}

TEST(BundledMaps, HaveJustTheZonesThatTheirScenariosName) {
  using enum Zone;
  const std::array<ZoneSet, kScenarioCount> wanted{{{Red, Blue},
                                                    {Red, Blue, Green},
                                                    {Red, Blue},
                                                    {A, B, Blue},
                                                    {},
                                                    {Red, Blue},
                                                    {Red, Blue, Violet},
                                                    {Red, Blue, Violet},
                                                    {Red, Blue, Green},
                                                    {Blue, A, B, C, D}}};
  for (std::size_t index = 0; index < wanted.size(); ++index) {
    const Scenario& each = content().scenarios[index];
    EXPECT_EQ(ZoneSet::first(8).where([&](Zone zone) { return !each.zones[zone].empty(); }),
              wanted[index])
        << each.name;
  }
}

TEST(BundledMaps, M15_1_RedIsAtTheTopAndBlueIsTheBottomEdge) {
  EXPECT_TRUE(lies_in(scenario(1).zones[Zone::Red], whole_row(6) | whole_row(7) | whole_row(8)));
  EXPECT_EQ(scenario(1).zones[Zone::Blue], whole_row(1));
}

TEST(BundledMaps, M15_2_OneBlueSquareHasAWallBelowAndTwoExitsCanWin) {
  const Scenario& front_line = scenario(2);
  ASSERT_EQ(front_line.zones[Zone::Blue].count(), 1);
  const Spot below = Spot::beside(front_line.zones[Zone::Blue].front(), Direction::Down).value();
  for (int quarters = 0; quarters < 4; ++quarters) {
    EXPECT_EQ(front_line.oriented(front_line.terrain, quarters).at(below), Piece::SolidWall);
  }
  EXPECT_TRUE(lies_in(exits_of(front_line), kEdge));
  EXPECT_GE(2 * std::ranges::max(front_line.exit_points), kWinningPoints);
}

TEST(BundledMaps, M15_4_TheExitIsTheBottomEdgeAndWorthThree) {
  EXPECT_EQ(exits_of(scenario(4)), whole_row(1));
  for (const Square square : whole_row(1)) EXPECT_EQ(scenario(4).exit_points[square], 3);
}

TEST(BundledMaps, M15_7_OneVioletSquareAndAnUplink) {
  EXPECT_EQ(scenario(7).zones[Zone::Violet].count(), 1);
  EXPECT_TRUE(scenario(7).uplink);
}

TEST(BundledMaps, M15_8_TheVaultOpensOnlyTowardsRedAndBlueReachesAnEdge) {
  const Scenario& heist = scenario(8);
  ASSERT_EQ(heist.zones[Zone::Violet].count(), 1);
  const Square vault = heist.zones[Zone::Violet].front();
  for (int quarters = 0; quarters < 4; ++quarters) {
    const Terrain terrain = heist.oriented(heist.terrain, quarters);
    for (const Direction side : kStraightDirections) {
      EXPECT_EQ(terrain.at(Spot::beside(vault, side).value()),
                side == Direction::Up ? std::nullopt : std::optional(Piece::SolidWall));
    }
  }
  for (const Square red : heist.zones[Zone::Red]) EXPECT_GT(row_of(red), row_of(vault));
  EXPECT_TRUE(heist.zones[Zone::Blue].meets(kEdge));
}

TEST(BundledMaps, M15_9_AtMostSevenRedSquaresAndOneBlue) {
  EXPECT_LE(scenario(9).zones[Zone::Red].count(), 7);
  EXPECT_EQ(scenario(9).zones[Zone::Blue].count(), 1);
}

TEST(BundledMaps, M15_10_BlueHasFourSquaresAndEachRedZoneTouchesAnEdge) {
  EXPECT_GE(scenario(10).zones[Zone::Blue].count(), 4);
  for (const Zone zone : {Zone::A, Zone::B, Zone::C, Zone::D}) {
    EXPECT_TRUE(scenario(10).zones[zone].meets(kEdge));
  }
}

TEST(BundledForces, M15_HaveAsManyFiguresAsTheRulesGive) {
  constexpr std::array kMartians{5, 6, 19, 11, 10, 7, 14, 13, 7, 21};
  constexpr std::array kHumans{8, 9, 11, 10, 8, 11, 11, 12, 10, 19};
  for (std::size_t index = 0; index < kScenarioCount; ++index) {
    PerSide<int> figures{};
    for (const Force& force : content().scenarios[index].forces)
      figures[force.side] += force.figures;
    EXPECT_EQ(figures.values, (std::array{kMartians[index], kHumans[index]})) << index + 1;
  }
}

}  // namespace
}  // namespace mars
