// None of our own words is cut short at an Aliens table, in any language.

#include <set>

#include <gmock/gmock.h>

#include "client/games/aliens/ui/menu.hpp"
#include "client/games/aliens/ui/screen.hpp"
#include "common/game/self_play.hpp"
#include "common/games/aliens/text/rules_text.hpp"
#include "common/games/aliens/wire/codec.hpp"
#include "tests/end_to_end/games/aliens/window/telling.hpp"
#include "tests/end_to_end/window/board_fitting.hpp"

namespace end_to_end {
namespace {

using namespace aliens;
using ui::Canvas;
using ui::aliens_table::AliensScreen;
using wire::AliensCodec;
namespace place = ui::aliens_table::place;

constexpr std::size_t kTips = 21;

class AliensFitting : public BoardFitting {
 protected:
  AliensFitting() : BoardFitting(Aliens::kName) {}

  // `look` is given each state, with the events that led to it.
  void play(const aliens::Setup& setup, game::Level level, std::uint64_t seed,
            const std::function<void(const State&, std::span<const Event>)>& look) {
    std::vector<Event> events;
    game::self_play(
        game, setup, std::vector(setup.players, level), game::FastRandom(seed),
        [&](const State& state) { look(state, std::exchange(events, {})); },
        game::EventSink(events));
  }

  Aliens game;
};

TEST_P(AliensFitting, EveryKindOfPromptAndOption) {
  std::set<std::pair<Prompt, Do>> met;
  std::set<Prompt> prompts;
  const auto look = [&](const State& state, std::span<const Event> /*events*/) {
    const std::optional<Ask>& ask = state.board.flow.asking;
    if (!ask) return;
    const std::size_t known = met.size();
    for (const Option option : game.decision(state, ask->task.seat).options) {
      met.emplace(ask->prompt, option.kind());
    }
    if (met.size() == known) return;

    client::AliensModel table(game, state.board.field.setup);
    tell(table, state, ask->task.seat);
    AliensScreen screen;
    screen.follow(table);
    screen.ui().has_guide = true;
    for (std::size_t read = 0; read <= kTips; read += prompts.contains(ask->prompt) ? kTips : 1) {
      screen.ui().tips_read = base::IdSet<ui::aliens_table::Tip>::first(read);
      check(screen, table);
    }
    if (prompts.insert(ask->prompt).second) photograph("prompt", ask->prompt);
  };
  const std::size_t missions = game.content().missions.size();
  const std::size_t all = std::to_underlying(Prompt::Arrival) + 1U;
  for (std::uint8_t seed = 0; seed < 100 && (seed < 20 || prompts.size() < all); ++seed) {
    aliens::Setup setup{.players = small(1 + seed % 3), .mission = {}, .asks_ties = true};
    if (seed % 4 != 0) setup.mission = static_cast<MissionId>(1 + seed % missions);
    play(setup, seed % 2 == 0 ? game::Level::Normal : game::Level::Random, seed, look);
  }
  EXPECT_EQ(prompts.size(), all);
}

TEST_P(AliensFitting, ATieFarFromTheSquadIsBroughtIntoView) {
  int far_ties = 0;
  const auto look = [&](const State& state, std::span<const Event> /*events*/) {
    const std::optional<Ask>& ask = state.board.flow.asking;
    if (!ask || ask->prompt != Prompt::Arrival || far_ties > 0) return;
    const auto shows_a_choice = [&](const ui::aliens_table::Camera& camera) {
      return std::ranges::any_of(game.decision(state, ask->task.seat).options,
                                 [&](Option option) { return camera.shows(option.square()); });
    };
    const aliens::Mission& mission = game.content()[state.board.field.mission];
    ui::aliens_table::Camera unmoved;
    unmoved.frame(mission.map.plan(), ui::aliens_table::place::kMap, mission.start.front());
    if (shows_a_choice(unmoved)) return;

    ++far_ties;
    client::AliensModel table(game, state.board.field.setup);
    tell(table, state, ask->task.seat);
    AliensScreen screen;
    check(screen, table);
    EXPECT_TRUE(shows_a_choice(screen.ui().camera));
  };
  for (std::uint8_t seed = 0; seed < 40 && far_ties == 0; ++seed)
    play({.asks_ties = true}, game::Level::Normal, seed, look);
  EXPECT_EQ(far_ties, 1);
}

TEST_P(AliensFitting, EveryBeatOfAGameAndItsResult) {
  const aliens::Setup setup{.players = 2, .mission = MissionId{3}};
  client::AliensModel table(game, setup);
  AliensScreen screen;
  client::AliensAnimation twin;  // says which clip the screen has come to
  std::set<Happened> kinds;
  base::Time now;
  play(setup, game::Level::Easy, 1, [&](const State& state, std::span<const Event> events) {
    tell(table, state, Seat{0}, events);
    screen.follow(table);
    twin.follow(table);
    do {
      now += std::chrono::milliseconds(100);
      screen.advance(table, now);
      twin.advance(now);
      const client::AliensClip* const clip = twin.clip();
      if (clip == nullptr || twin.progress() < 0.5F || !kinds.insert(clip->happened.kind).second) {
        continue;
      }
      check(screen, table);
      photograph("beat", clip->happened.kind);
    } while (screen.is_moving());
  });
  EXPECT_GT(kinds.size(), 15);
  check(screen, table);
  photograph("result", MissionId{3});

  screen.ui().result_dismissed = true;
  for (const ui::Rect part : {place::kMission, place::kEndurance, place::kTracker}) {
    check(screen, table, part.centre());
  }
}

TEST_P(AliensFitting, EveryMissionAndRule) {
  using namespace ui::aliens_table;
  std::vector<aliens::Setup> setups{{.mission = {}}};
  for (const MissionId id : game.content().mission_ids()) setups.push_back({.mission = id});
  for (aliens::Setup& setup : setups) {
    check([&](Canvas& canvas) {
      ui::Rect room = ui::layout::kBesideWideForm;
      describe_mission(canvas, room, game.content(), setup);
    });
  }
  for (std::size_t first = 0; first <= rules_in_short().size(); first += 7) {
    check([scrolled = first](Canvas& canvas) mutable {
      draw_rules(canvas, place::kSheet, scrolled);
    });
  }
}

INSTANTIATE_TEST_SUITE_P(Window, AliensFitting, BoardFitting::languages(), BoardFitting::code_of);

}  // namespace
}  // namespace end_to_end
