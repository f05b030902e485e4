// Whole games of random options, for the combinations that nobody thought to lay out.

#include "common/games/mars/rules/following.hpp"
#include "tests/common/games/mars/rules/table.hpp"

namespace mars::test {
namespace {

void play_through(const mars::Setup& setup, std::uint64_t seed) {
  const Content& content = *bundled_content();
  game::FastRandom random(seed);
  std::vector<Event> log;
  State state = start(content, setup, random, game::EventSink(log));
  while (const std::optional<Ask> ask = state.board.flow.asking) {
    const std::vector<Offer> offers = brief(content, view_of(state, ask->player)).offers;
    ASSERT_THAT(offers, Not(IsEmpty()));
    apply(content, state, offers[random.below(offers.size())].option, random, game::EventSink(log));
    ASSERT_EQ(broken_invariant(content, state), std::nullopt);
  }
  Field followed = opening_field(content, setup);
  for (const Event& event : log) follow(content, followed, redact(event, std::nullopt));
  EXPECT_EQ(followed, state.board.field);
}

TEST(RandomPlay, EveryScenarioEndsSoundlyAndItsEventsTellTheWholeOfIt) {
  for (int number = 1; number <= kScenarioCount; ++number) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
      SCOPED_TRACE(testing::Message() << "scenario " << number << ", seed " << seed);
      play_through({static_cast<ScenarioId>(number), {{seed % 2 == 1, seed % 4 > 1}}}, seed);
    }
  }
}

}  // namespace
}  // namespace mars::test
