// What a server sends of Aliens, and what a client makes of it.

#include "common/games/aliens/wire/codec.hpp"

#include <functional>

#include <gmock/gmock.h>

#include "common/game/self_play.hpp"
#include "common/games/aliens/rules/following.hpp"
#include "common/games/aliens/wire/checks.hpp"
#include "proto/aliens.pb.h"

namespace aliens {
namespace {

namespace msg = pb::aliens;
using testing::HasSubstr;
using wire::AliensCodec;

// Catches an enumerator that was added on one side only.
static_assert(msg::Event::Kind_MAX == std::to_underlying(Happened::Regained));
static_assert(msg::Offer::Kind_MAX == std::to_underlying(Do::Embark));
static_assert(msg::Prompt_MAX == std::to_underlying(Prompt::Arrival));
static_assert(msg::Effect::Verb_MAX == std::to_underlying(Verb::Breach));
static_assert(msg::Phase_MAX == std::to_underlying(Phase::Debrief));
static_assert(msg::Ending_MAX == std::to_underlying(Ending::TimeUp));

const Aliens& bundled() {
  static const Aliens game;
  return game;
}

// Each mission, and then the campaign. `look` is given each state, and the events that led to it.
void play_each_set_up(const std::function<void(const State&, const std::vector<Event>&)>& look) {
  const std::size_t missions = bundled().content().missions.size();
  for (std::size_t number = 1; number <= missions + 1; ++number) {
    Setup setup{.players = small(1 + number % kMaxPlayers),
                .mission = static_cast<MissionId>(number)};
    std::vector<game::Level> bots(setup.players, game::Level::Normal);
    if (number > missions) {
      setup.mission.reset();
    } else {
      bots.back() = game::Level::Random;
    }
    std::vector<Event> events;
    game::self_play(
        bundled(), setup, bots, game::FastRandom(number),
        [&](const State& state) {
          if (!testing::Test::HasFailure()) look(state, events);
          events.clear();
        },
        game::EventSink(events));
  }
}

TEST(AliensCodec, ViewsAndBriefingsComeBackTheSameAndCanBeSearchedFrom) {
  play_each_set_up([](const State& state, const auto& /*events*/) {
    const std::optional<Ask>& ask = state.board.flow.asking;
    const View view{.board = state.board,
                    .viewer = ask ? game::Viewer(ask->task.seat) : std::nullopt};
    const auto heard = AliensCodec::decode_view(bundled(), AliensCodec::encode(bundled(), view));
    ASSERT_TRUE(heard == view) << (heard ? "" : heard.error());
    if (!ask) return;
    SCOPED_TRACE(int{std::to_underlying(ask->prompt)});
    EXPECT_TRUE(AliensCodec::decode_briefing(bundled(), view,
                                             AliensCodec::encode_briefing(bundled(), view)) ==
                brief(bundled().content(), view.board));
    EXPECT_TRUE(wire::can_be_played_on(bundled().content(), view.board));
  });
}

TEST(AliensCodec, EveryEventFitsItsFieldAndFollowingThemGivesTheNext) {
  std::optional<Field> field;
  play_each_set_up([&](const State& state, const std::vector<Event>& events) {
    if (!field || field->setup != state.board.field.setup) {
      field = Field{.setup = state.board.field.setup};
    }
    for (const Event& event : events) {
      const Event heard =
          AliensCodec::decode_event(bundled(), AliensCodec::encode(event)).value().value();
      EXPECT_TRUE(heard == event) << int{std::to_underlying(event.kind)};
      EXPECT_TRUE(wire::fits(bundled().content(), *field, heard))
          << int{std::to_underlying(event.kind)};
      follow(bundled().content(), *field, heard);
    }
    EXPECT_TRUE(field == state.board.field);
  });
}

TEST(AliensCodec, SetUpsComeBackTheSameAndNoneIsTheFirstMissionForOne) {
  const auto again = [](aliens::Setup setup) {
    return AliensCodec::decode_setup(AliensCodec::encode(setup));
  };
  for (const aliens::Setup setup : {aliens::Setup{.players = 6, .mission = MissionId{4}},
                                    aliens::Setup{.players = 2, .mission = std::nullopt}}) {
    EXPECT_EQ(again(setup), setup);
  }
  EXPECT_EQ(AliensCodec::decode_setup(""), aliens::Setup{});
  EXPECT_EQ(again({.players = 7}).error(), "Aliens is for 1 to 6 players");
  EXPECT_EQ(again({.mission = MissionId{17}}).error(), "there is no mission 17");
  EXPECT_FALSE(AliensCodec::decode_setup("\xff"));
}

TEST(AliensCodec, ContentIsTheBundledUnlessAnotherIsSent) {
  EXPECT_FALSE(AliensCodec::is_custom(AliensCodec::load("").value()));
  EXPECT_TRUE(AliensCodec::is_custom(AliensCodec::load(bundled().content().source + "#").value()));
  EXPECT_THAT(AliensCodec::load("format = 1").error(), HasSubstr("the card set:1: "));
}

}  // namespace
}  // namespace aliens
