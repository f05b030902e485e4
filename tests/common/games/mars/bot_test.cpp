// Small seeded samples, with bounds far from the measured rates.

#include <gtest/gtest.h>

#include "common/game/self_play.hpp"
#include "common/games/mars/mars.hpp"

namespace mars {
namespace {

using game::Level;
using EventKind = SeenEvent::Kind;

struct Tally {
  PerSide<int> wins{};
  int unfinished = 0;
  std::vector<Event> events;

  bool saw(EventKind kind, Side side) const {
    return std::ranges::any_of(events, [&](const Event& each) {
      return each.open.kind == kind && each.open.side == side;
    });
  }
};

Tally play(std::uint8_t scenario, Level martians, Level humans, std::uint64_t games) {
  const Mars game;
  Tally tally;
  for (std::uint64_t seed = 0; seed < games; ++seed) {
    const game::Outcome outcome =
        game::self_play(
            game, {ScenarioId{scenario}}, std::array{martians, humans}, game::FastRandom(seed),
            [](const State&) {}, game::EventSink(tally.events))
            .outcome;
    for (const Side side : kSides) tally.wins[side] += outcome.winner == kSideCodes[side] ? 1 : 0;
    tally.unfinished += outcome.reason == kEndingCodes[Ending::RoundLimit] ? 1 : 0;
  }
  return tally;
}

// Of 160 games: eight as each side of each scenario.
int wins_against(Level level, Level other) {
  int wins = 0;
  for (std::uint8_t scenario = 1; scenario <= kScenarioCount; ++scenario) {
    wins += play(scenario, level, other, 8).wins[Side::Martians] +
            play(scenario, other, level, 8).wins[Side::Humans];
  }
  return wins;
}

TEST(MarsBots, NormalBeatsRandom) { EXPECT_GE(wins_against(Level::Normal, Level::Random), 140); }

TEST(MarsBots, EasyLiesBetween) {
  EXPECT_GE(wins_against(Level::Easy, Level::Random), 112);
  EXPECT_GE(wins_against(Level::Normal, Level::Easy), 88);
}

TEST(MarsBots, EachSideWinsEachScenarioAtTimesAndWithinTheRoundLimit) {
  for (std::uint8_t scenario = 1; scenario <= kScenarioCount; ++scenario) {
    const Tally tally = play(scenario, Level::Normal, Level::Normal, 16);
    EXPECT_GT(std::ranges::min(tally.wins), 0) << int{scenario};
    EXPECT_LE(tally.unfinished, 1) << int{scenario};
  }
}

TEST(MarsBots, NormalGoesForWhatTheScenarioRewards) {
  const auto does = [](std::uint8_t scenario, Side side, EventKind kind) {
    return play(scenario, Level::Normal, Level::Normal, 30).saw(kind, side);
  };
  EXPECT_TRUE(does(1, Side::Martians, EventKind::CounterCollected));
  EXPECT_TRUE(does(2, Side::Humans, EventKind::Exited));
  EXPECT_TRUE(does(4, Side::Humans, EventKind::Exited));
  EXPECT_TRUE(does(7, Side::Humans, EventKind::UplinkMade));
  EXPECT_TRUE(does(8, Side::Humans, EventKind::Exited));
  EXPECT_TRUE(does(10, Side::Martians, EventKind::ZoneTaken));
  EXPECT_TRUE(does(10, Side::Humans, EventKind::ZoneTaken));
}

TEST(MarsBots, HardBeatsNormal) {
  int wins = 0;
  for (std::uint8_t scenario = 1; scenario <= kScenarioCount; ++scenario) {
    wins += play(scenario, Level::Hard, Level::Normal, 8).wins[Side::Martians] +
            play(scenario, Level::Normal, Level::Hard, 8).wins[Side::Humans];
  }
  EXPECT_GE(wins, 96);  // of 160
}

TEST(MarsBots, ASearchPlaysAWholeGame) {
  EXPECT_EQ(play(1, Level(game::Iterations{12}), Level::Random, 1).wins[Side::Martians], 1);
}

TEST(MarsBots, ASearchAnswersAsTheNetworkDoesWhenItHasNoTime) {
  const Mars game;
  game::FastRandom random(1);
  game::self_play(
      game, {}, std::array<Level, 2>{Level::Normal, Level::Normal}, random.fork(),
      [&](const State& state) {
        if (!state.board.flow.asking) return;
        const View view = view_of(state, state.board.flow.asking->player);
        EXPECT_EQ(game.choose(Level(game::Iterations{300}), view, random, [] { return true; }),
                  game.choose(Level::Hard, view, random));
      });
}

}  // namespace
}  // namespace mars
