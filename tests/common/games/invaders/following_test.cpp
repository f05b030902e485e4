#include "common/games/invaders/rules/following.hpp"

#include <gmock/gmock.h>

#include "common/game/self_play.hpp"
#include "common/games/invaders/invaders.hpp"
#include "common/games/invaders/rules/tally.hpp"

namespace invaders {
namespace {

// Without what no event tells.
View on_the_table(View view) {
  Board& board = view.board;
  board.turn = {.side = board.turn.side,
                .round = board.turn.round,
                .plot_action_taken = board.turn.plot_action_taken};
  board.asking.reset();
  board.actions = 0;
  std::ranges::sort(view.hand);
  return view;
}

TEST(Following, EventsAloneGiveTheTableAtEveryMainPhase) {
  const Invaders game;
  const invaders::Setup setup{.plot_start = 11};
  int compared = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const std::optional<Side> viewer =
        std::array<std::optional<Side>, 3>{Side::Invader, Side::Mankind}[seed % 3];
    const game::Level level = seed % 10 == 0 ? game::Level::Normal : game::Level::Random;
    View followed = opening_view(setup, viewer);
    std::vector<Event> events;
    const auto compare = [&](const State& state) {
      for (const Event& event : std::exchange(events, {}))
        follow(game.cards(), followed, redact(event, viewer));
      if (state.draft || !state.board.asking || state.board.asking->prompt != Prompt::Main) return;
      View settled = followed;
      discard_spent_cards(settled);
      ASSERT_TRUE(on_the_table(settled) == on_the_table(view_of(state, viewer))) << "seed " << seed;
      ++compared;
    };
    game::self_play(game, setup, std::array<game::Level, 2>{level, level}, game::FastRandom(seed),
                    compare, game::EventSink(events));
  }
  EXPECT_GT(compared, 5000);
}

TEST(Following, NonsenseLeavesATableThatCanBeDrawn) {
  const SharedCardSet set = bundled_card_set();
  game::FastRandom random(1);
  View view = opening_view({}, Side::Mankind);
  const auto number = [&] { return static_cast<int>(random.below(400)) - 200; };
  for (int count = 0; count < 50'000; ++count) {
    SeenEvent event{.kind = static_cast<SeenEvent::Kind>(random.below(30)),
                    .side = kSides[random.below(2)],
                    .piece = static_cast<PieceId>(random.below(60)),
                    .amount = number(),
                    .total = number()};
    if (random.below(4) > 0) event.card = static_cast<CardId>(random.below(set->cards.size()));
    if (random.below(4) > 0) event.zone = kZones[random.below(3)];
    if (random.below(4) > 0) event.strategy = static_cast<Strategy>(random.below(10));
    follow(*set, view, event);
    ASSERT_EQ(tally_of(*set, view).powers.size(), view.board.pieces.size());
    ASSERT_TRUE(view.board.plot >= 0 && view.board.plot <= kPlotTop);
    ASSERT_TRUE(std::ranges::all_of(view.board.pieces, [&](const Piece& piece) {
      return (*set)[piece.card].power.has_value();
    }));
  }
}

}  // namespace
}  // namespace invaders
