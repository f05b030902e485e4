#include <gmock/gmock.h>

#include "common/games/invaders/bot/planner.hpp"
#include "common/games/invaders/rules/rules.hpp"
#include "tests/training/invaders/self_play.hpp"

namespace invaders {
namespace {

using learning::Trainer;
using testing::HasSubstr;

constexpr Trainer::Plan kShortPlan{.seed = 7, .games = 48, .first_rate = 0.1F};

void finish(Trainer& trainer) {
  while (!trainer.is_done()) trainer.play_batch();
}

TEST(Trainer, EndsWithTheSameWeightsIfItIsStoppedAndResumed) {
  Trainer unbroken(self_play(bundled_card_set()), kShortPlan);
  finish(unbroken);

  Trainer stopped(self_play(bundled_card_set()), kShortPlan);
  for (int batch = 0; batch < 3; ++batch) stopped.play_batch();
  ASSERT_FALSE(stopped.weights() == unbroken.weights());
  Trainer resumed(self_play(bundled_card_set()), kShortPlan);
  ASSERT_TRUE(resumed.resume(stopped.checkpoint()));
  finish(resumed);
  EXPECT_TRUE(resumed.weights() == unbroken.weights());
}

TEST(Trainer, RefusesACheckpointThatIsDamagedOrOfAnotherRun) {
  const std::string checkpoint = Trainer(self_play(bundled_card_set()), kShortPlan).checkpoint();
  Trainer other(self_play(bundled_card_set()), {.seed = 8, .games = 48});
  EXPECT_THAT(other.resume(checkpoint).error(), HasSubstr("--seed 7 --games 48 --rate 0.1"));
  CardSet changed = *bundled_card_set();
  changed.source += '#';
  EXPECT_THAT(Trainer(self_play(std::make_shared<const CardSet>(changed)), kShortPlan)
                  .resume(checkpoint)
                  .error(),
              HasSubstr("other cards"));
  EXPECT_THAT(other.resume(checkpoint.substr(1)).error(), HasSubstr("not a checkpoint"));
}

int games_won(const learning::Weights& weights, const learning::Weights& opponents, int games) {
  const CardSet& set = *bundled_card_set();
  const SetNetwork own(set, weights);
  const SetNetwork other(set, opponents);
  game::FastRandom chance(1);
  int wins = 0;
  for (int count = 0; count < games; ++count) {
    const Side side = count % 2 == 0 ? Side::Invader : Side::Mankind;
    State state = start(set, {}, chance, {});
    while (const std::optional<Ask> ask = state.board.asking) {
      apply(set, state, rank_by_network(ask->side == side ? own : other, state)[0].option, chance);
    }
    if (winner_by(*state.board.ending) == side) ++wins;
  }
  return wins;
}

TEST(Trainer, SoonBeatsTheWeightsThatItBeganWith) {
  Trainer trainer(self_play(bundled_card_set()), {.games = 1200, .first_rate = 0.01F});
  const learning::Weights first = trainer.weights();
  finish(trainer);
  EXPECT_GE(games_won(trainer.weights(), first, 100), 70);
}

}  // namespace
}  // namespace invaders
