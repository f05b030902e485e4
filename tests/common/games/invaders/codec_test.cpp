#include "common/games/invaders/wire/codec.hpp"

#include <gtest/gtest.h>

#include "common/game/self_play.hpp"
#include "common/games/invaders/text/prompt_text.hpp"
#include "proto/invaders.pb.h"

namespace wire {
namespace {

using namespace invaders;

// Calls `check` with every view of a few whole games, and returns their events.
std::vector<Event> each_view(const Invaders& game, std::uint64_t games,
                             const std::function<void(const View&)>& check) {
  std::vector<Event> events;
  const auto observe = [&](const State& state) {
    for (const Side side : kSides) check(view_of(state, side));
    check(view_of(state, std::nullopt));
  };
  for (std::uint64_t seed = 0; seed < games && !testing::Test::HasFailure(); ++seed) {
    const std::array<game::Level, 2> bots{
        game::Level::Normal, seed % 2 == 0 ? game::Level::Random : game::Level::Normal};
    game::self_play(game, {}, bots, game::FastRandom(seed), observe, game::EventSink(events));
  }
  return events;
}

std::string damaged(std::string bytes, game::Random& random) {
  const std::size_t range = random.below(2) == 0 ? 16 : 256;  // small numbers mostly still parse
  bytes[random.below(bytes.size())] = static_cast<char>(random.below(range));
  return bytes;
}

TEST(InvadersCodec, ASavedPlayThatIsNoLongerLegalIsBackedOutOf) {
  const Invaders game;
  game::FastRandom random(1);
  State state = game.start({}, random, {});
  game.apply(state, seat_of(Side::Mankind), Option::pick(Zone::Africa), random, {});
  state.board.turn.plot_action_taken = true;
  const State before = state;
  state.draft = Draft{.action = Option::Kind::PlotDraw};
  EXPECT_TRUE(InvadersCodec::restore(game, InvadersCodec::save(game, state)) == before);
}

TEST(InvadersCodec, EverythingComesBackAsItWasSent) {
  const Invaders game;
  const std::vector<Event> events = each_view(game, 40, [&](const View& view) {
    const auto sight = InvadersCodec::decode_view(game, InvadersCodec::encode(game, view));
    ASSERT_TRUE(sight) << sight.error();
    ASSERT_TRUE(sight->view == view);
    ASSERT_TRUE(sight->tally == tally_of(game.cards(), view));
    if (!view.is_asked()) return;
    ASSERT_TRUE(
        InvadersCodec::decode_briefing(game, view, InvadersCodec::encode_briefing(game, view)) ==
        brief(game.cards(), view));
  });
  for (const Event& event : events) {
    const SeenEvent seen = redact(event, Side::Mankind);
    ASSERT_TRUE(InvadersCodec::decode_event(game, InvadersCodec::encode(seen)).value() == seen);
  }
}

template <class Message>
bool is_as_protobuf_writes_it(const std::string& bytes) {
  Message message;
  return message.ParseFromString(bytes) && message.SerializeAsString() == bytes;
}

TEST(InvadersCodec, FieldsAreWrittenAsProtobufWouldWriteThem) {
  const Invaders game;
  each_view(game, 40, [&](const View& view) {
    ASSERT_TRUE(is_as_protobuf_writes_it<pb::invaders::View>(InvadersCodec::encode(game, view)));
    if (!view.is_asked()) return;
    ASSERT_TRUE(is_as_protobuf_writes_it<pb::invaders::Briefing>(
        InvadersCodec::encode_briefing(game, view)));
  });
}

TEST(InvadersCodec, ADamagedViewIsRefusedOrSafeToShow) {
  const Invaders game;
  game::FastRandom random(1);
  int refused = 0;
  int shown = 0;
  each_view(game, 40, [&](const View& view) {
    const auto sight =
        InvadersCodec::decode_view(game, damaged(InvadersCodec::encode(game, view), random));
    ++(sight ? shown : refused);
    if (!sight) return;
    ASSERT_FALSE(waiting_text(game.cards(), sight->view).empty());
    if (!view.is_asked()) return;
    const auto briefing = InvadersCodec::decode_briefing(
        game, sight->view, damaged(InvadersCodec::encode_briefing(game, view), random));
    if (!briefing) return;
    ASSERT_FALSE(question_text(game.cards(), sight->view, *briefing).empty());
    for (const Offer& offer : briefing->offers) {
      ASSERT_FALSE(option_text(game.cards(), sight->view, offer.option).empty());
    }
  });
  EXPECT_GT(refused, 1000);
  EXPECT_GT(shown, 1000);
}

TEST(InvadersCodec, AnEventOfALaterVersionIsSkipped) {
  const auto event = InvadersCodec::decode_event(Invaders(), "\x08\x63");  // kind 99
  ASSERT_TRUE(event);
  EXPECT_FALSE(event->has_value());
}

TEST(InvadersCodec, AnEventAboutACardThatDoesNotExistIsRefused) {
  const SeenEvent event{.kind = SeenEvent::Kind::Played, .card = CardId{254}};
  EXPECT_FALSE(InvadersCodec::decode_event(Invaders(), InvadersCodec::encode(event)));
}

}  // namespace
}  // namespace wire
