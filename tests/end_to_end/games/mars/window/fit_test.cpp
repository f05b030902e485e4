// None of our own words is cut short at a Mars Attacks table, in any language.

#include <set>

#include <gmock/gmock.h>

#include "client/games/mars/ui/menu.hpp"
#include "client/games/mars/ui/screen.hpp"
#include "common/game/self_play.hpp"
#include "common/games/mars/rules/seats.hpp"
#include "common/games/mars/text/rules_text.hpp"
#include "common/games/mars/wire/codec.hpp"
#include "tests/end_to_end/window/board_fitting.hpp"

namespace end_to_end {
namespace {

using namespace mars;
using ui::Canvas;
using ui::mars_table::MarsScreen;
using wire::MarsCodec;

class MarsFitting : public BoardFitting {
 protected:
  MarsFitting() : BoardFitting(Mars::kName) {}

  // As the server would tell it.
  void tell(client::MarsModel& table, const State& state, Side side,
            std::span<const Event> events) {
    const View view = view_of(state, mars::Player{side});
    client::Update update{.view = MarsCodec::encode(game, view), .outcome = Mars::outcome(state)};
    for (const Event& event : events)
      update.log.emplace_back(MarsCodec::encode(redact(event, side)));
    if (view.is_asked()) {
      update.decision = wire::DecisionId{1};
      update.briefing = MarsCodec::encode_briefing(game, view);
    }
    ASSERT_EQ(table.take_in(update), base::Result<void>());
  }

  void play(const mars::Setup& setup, game::Level level, std::uint64_t seed,
            const std::function<void(const State&, std::span<const Event>)>& look) {
    std::vector<Event> events;
    game::self_play(
        game, setup, std::array<game::Level, 2>{level, level}, game::FastRandom(seed),
        [&](const State& state) { look(state, events); }, game::EventSink(events));
  }

  Mars game;
};

TEST_P(MarsFitting, EveryKindOfPromptAndOption) {
  std::set<std::pair<Prompt, Option::Kind>> met;
  std::set<Prompt> prompts;
  for (std::uint8_t seed = 0; seed < 60; ++seed) {
    const mars::Setup setup{static_cast<ScenarioId>(1 + seed % kScenarioCount)};
    play(setup, seed < 10 ? game::Level::Normal : game::Level::Random, seed,
         [&](const State& state, auto events) {
           const std::optional<Ask>& ask = state.board.flow.asking;
           if (!ask) return;
           const Decision asked = decision(game.content(), state, ask->player);
           const std::size_t known = met.size();
           for (const Option option : asked.options) met.emplace(asked.prompt, option.kind());
           if (met.size() == known) return;

           client::MarsModel table(game, setup);
           tell(table, state, ask->player.side, events);
           MarsScreen screen;
           screen.ui().has_guide = true;
           for (std::size_t read = 0; read < 15; ++read) {
             screen.ui().tips_read = base::IdSet<ui::mars_table::Tip>::first(read);
             check(screen, table, {1200, 60});
           }
           check(screen, table, {1200, 730});
           if (prompts.insert(asked.prompt).second) photograph("prompt", asked.prompt);
         });
  }
  // No scenario has both Joe and counters, so he is never asked to tinker.
  EXPECT_EQ(prompts.size(), std::to_underlying(Prompt::Confirm));
}

TEST_P(MarsFitting, EveryBeatOfAGameAndItsResult) {
  const mars::Setup setup{ScenarioId{8}};
  client::MarsModel table(game, setup);
  MarsScreen screen;
  std::size_t told = 0;
  std::set<SeenEvent::Kind> kinds;
  base::Time now;
  play(setup, game::Level::Normal, 1, [&](const State& state, std::span<const Event> events) {
    for (; told < events.size(); ++told) {
      tell(table, state, Side::Humans, events.subspan(told, 1));
      table.outcome.reset();
      screen.follow(table);
      screen.advance(table, now += std::chrono::minutes(1));
      screen.advance(table, now + std::chrono::milliseconds(300));
      if (!kinds.insert(events[told].open.kind).second) continue;
      check(screen, table);
      photograph("beat", events[told].open.kind);
    }
    table.outcome = Mars::outcome(state);
  });
  EXPECT_GT(kinds.size(), 20);
  screen.finish();
  check(screen, table);
  photograph("result", setup.scenario);
}

TEST_P(MarsFitting, EveryCardScenarioAndRule) {
  using namespace ui::mars_table;
  for (const CardId card : game.content().card_ids()) {
    for (const Side side : kSides) {
      check([&](Canvas& canvas) {
        draw_large_card(canvas, {0, 0, 240, 350}, game.content(), {card, side});
      });
    }
  }
  for (std::uint8_t number = 1; number <= kScenarioCount; ++number) {
    check([&](Canvas& canvas) {
      ui::Rect room = ui::layout::kBesideWideForm;
      describe_scenario(canvas, room, game.content(), game.content()[ScenarioId{number}]);
    });
  }
  for (const CardId card : game.content().card_ids()) {
    for (const Side side : kSides) {
      if (game.content()[card].is_event) continue;
      client::MarsModel table(game, {});
      table.view.viewer = {side};
      table.view.hand = {card};
      table.view.board.field.hand_sizes[side] = 1;
      MarsScreen screen;
      check(screen, table);
    }
  }
  for (std::size_t first = 0; first <= rules_and_skills().size(); first += 8) {
    check([scrolled = first](Canvas& canvas) mutable {
      draw_rules(canvas, place::kSheet, scrolled);
    });
  }
}

INSTANTIATE_TEST_SUITE_P(Window, MarsFitting, BoardFitting::languages(), BoardFitting::code_of);

}  // namespace
}  // namespace end_to_end
