#include <gtest/gtest.h>

#include "common/game/self_play.hpp"
#include "common/invaders/invaders.hpp"

namespace invaders {
namespace {

using game::Level;

int wins_of_normal(Side side, std::uint64_t games) {
  const Invaders game;
  PerSide<Level> bots{{Level::Random, Level::Random}};
  bots[side] = Level::Normal;
  int wins = 0;
  for (std::uint64_t seed = 0; seed < games; ++seed) {
    const game::Playout playout =
        game::self_play(game, {}, bots.values, game::FastRandom(seed), [](const State&) {});
    if (playout.outcome.winner == kSideCodes[side]) ++wins;
  }
  return wins;
}

TEST(NormalBot, BeatsRandomAsTheInvader) { EXPECT_GE(wins_of_normal(Side::Invader, 100), 92); }
TEST(NormalBot, BeatsRandomAsMankind) { EXPECT_GE(wins_of_normal(Side::Mankind, 100), 92); }

TEST(NormalBot, NeverDrawsItsWayOntoTheSkull) {
  const Invaders game;
  game::FastRandom whim(1);
  int chances = 0;
  const auto check = [&](const State& state) {
    const View view = view_of(state, Side::Invader);
    if (view.board.plot != 1 || view.draft ||
        !decision(game.cards(), state, Side::Invader).options.contains(Option::Kind::PlotDraw)) {
      return;
    }
    ++chances;
    EXPECT_NE(game.choose(Level::Normal, view, whim), Option::Kind::PlotDraw);
  };
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    game::self_play(game, {}, std::array<Level, 2>{Level::Normal, Level::Normal},
                    game::FastRandom(seed), check);
  }
  EXPECT_GT(chances, 10);
}

}  // namespace
}  // namespace invaders
