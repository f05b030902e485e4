#include <gtest/gtest.h>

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

}  // namespace
}  // namespace mars
