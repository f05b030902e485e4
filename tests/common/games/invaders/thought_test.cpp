#include "common/game/thought.hpp"

#include <gtest/gtest.h>

#include "common/games/invaders/invaders.hpp"

namespace invaders {
namespace {

TEST(Thought, InStepsComesToTheAnswerOfAWholeSearch) {
  const Invaders rules;
  game::FastRandom chance(1);
  const State state = rules.start({}, chance, {});
  const game::Seat seat = seat_of(state.board.asking->side);
  const View view = Invaders::view(state, seat);
  const Decision asked = rules.decision(state, seat);
  const game::Level level(game::Iterations{300});

  game::ThoughtOf<Invaders> thought(rules, view, {asked.options.begin(), asked.options.end()},
                                    level, game::FastRandom(2));
  int steps = 1;
  while (thought.step({})) ++steps;
  EXPECT_GT(steps, 1);
  game::FastRandom same(2);
  EXPECT_EQ(asked.options[std::to_underlying(thought.answer().value())],
            rules.choose(level, view, same));
}

}  // namespace
}  // namespace invaders
