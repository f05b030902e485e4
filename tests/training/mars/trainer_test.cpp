#include <gtest/gtest.h>

#include "common/games/mars/bot/judge.hpp"
#include "common/games/mars/rules/rules.hpp"
#include "tests/training/mars/luck.hpp"
#include "tests/training/mars/self_play.hpp"

namespace mars {
namespace {

TEST(MarsTrainer, SoonWinsMoreOftenThanWithTheWeightsThatItBeganWith) {
  learning::Trainer trainer(self_play(bundled_content()), {.games = 3000, .first_rate = 0.006F});
  const auto share_won = [&] {
    return trainer.game().share_won(trainer.weights(), 0, 150) +
           trainer.game().share_won(trainer.weights(), 1, 150);
  };
  const double before = share_won();
  while (!trainer.is_done()) trainer.play_batch();
  EXPECT_GT(share_won(), before + 0.06);
}

TEST(MarsTrainer, LuckIsWhatTheDiceGaveAndIsNothingOnAverage) {
  const Content& content = *bundled_content();
  game::FastRandom random(1);
  float sum = 0;
  float sum_for_the_winner = 0;
  constexpr int kGames = 200;
  for (int count = 0; count < kGames; ++count) {
    State state = start(content, {}, random, {});
    const Position position(content, state.board);
    float luck = 0;
    while (const std::optional<Ask> ask = state.board.flow.asking) {
      const Option option = normal_choice(position, state.hands[ask->player.side], state.draft);
      luck += apply_and_measure_luck(shipped_network(), content, state, option, random);
    }
    sum += luck;
    sum_for_the_winner += state.board.flow.result->winner == Side::Martians ? luck : -luck;
  }
  EXPECT_NEAR(sum / kGames, 0, 0.08);
  EXPECT_GT(sum_for_the_winner / kGames, 0.15);
}

}  // namespace
}  // namespace mars
