// What a server sends of Mars Attacks, and what a client makes of it.

#include "common/games/mars/wire/codec.hpp"

#include <functional>

#include <gmock/gmock.h>

#include "common/game/self_play.hpp"
#include "common/games/mars/rules/following.hpp"
#include "proto/mars.pb.h"
#include "proto/mars_store.pb.h"

namespace mars {
namespace {

namespace msg = pb::mars;
using testing::HasSubstr;
using wire::MarsCodec;

const Mars& bundled() {
  static const Mars game;
  return game;
}

// A game of each scenario. `look` is given each state, and the events that led to it.
void play_each_scenario(const std::function<void(const State&, const std::vector<Event>&)>& look) {
  for (std::uint8_t number = 1; number <= kScenarioCount; ++number) {
    const Setup setup{ScenarioId{number}, {{number % 2 == 0, number % 3 == 0}}};
    std::vector<game::Level> bots(seat_count(setup), game::Level::Easy);
    if (number % 3 == 0) bots.back() = game::Level::Random;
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

View view_of_the_asked(const State& state) {
  const std::optional<Ask>& asking = state.board.flow.asking;
  return view_of(state, asking ? std::optional(asking->player) : std::nullopt);
}

TEST(MarsCodec, ViewsAndBriefingsComeBackTheSame) {
  play_each_scenario([](const State& state, const auto& /*events*/) {
    const View view = view_of_the_asked(state);
    for (const View& each : {view, view_of(state, std::nullopt)}) {
      EXPECT_TRUE(MarsCodec::decode_view(bundled(), MarsCodec::encode(bundled(), each)) == each);
    }
    if (!view.is_asked()) return;
    EXPECT_TRUE(
        MarsCodec::decode_briefing(bundled(), view, MarsCodec::encode_briefing(bundled(), view)) ==
        brief(bundled().content(), view));
  });
}

TEST(MarsCodec, FollowingItsEventsGivesTheSameFieldAndHand) {
  std::optional<Field> field;
  Hand hand;
  play_each_scenario([&](const State& state, const std::vector<Event>& events) {
    if (!field || field->setup != state.board.field.setup) {
      field = opening_field(bundled().content(), state.board.field.setup);
      hand.clear();
    }
    for (const Event& event : events) {
      const SeenEvent sent = redact(event, Side::Humans);
      const SeenEvent heard =
          MarsCodec::decode_event(bundled(), MarsCodec::encode(sent)).value().value();
      EXPECT_TRUE(heard == sent) << int{std::to_underlying(sent.kind)};
      follow(bundled().content(), *field, heard);
      if (heard.side == Side::Humans) follow(hand, heard);
    }
    EXPECT_TRUE(field == state.board.field);
    EXPECT_EQ(hand, state.hands[Side::Humans]);
  });
}

TEST(MarsCodec, SetUpsComeBackTheSameAndNoneIsTheFirstScenario) {
  const mars::Setup setup{ScenarioId{10}, {{false, true}}};
  EXPECT_EQ(MarsCodec::decode_setup(MarsCodec::encode(setup)), setup);
  EXPECT_EQ(MarsCodec::decode_setup(""), mars::Setup{});
  EXPECT_EQ(MarsCodec::decode_setup(MarsCodec::encode(mars::Setup{ScenarioId{11}})).error(),
            "the scenarios are 1 to 10");
  EXPECT_FALSE(MarsCodec::decode_setup("\xff"));
}

TEST(MarsCodec, ContentIsTheBundledUnlessAnotherIsSent) {
  EXPECT_FALSE(MarsCodec::is_custom(MarsCodec::load("").value()));
  EXPECT_TRUE(MarsCodec::is_custom(MarsCodec::load(bundled().content().source + "#").value()));
  EXPECT_THAT(MarsCodec::load("format = 1").error(), HasSubstr("the card set:1: "));
}

// The Martians' first turn in Too Many.
class Tampering : public testing::Test {
 protected:
  Tampering() {
    game::FastRandom random(1);
    state = bundled().start({ScenarioId{3}}, random, {});
    while (state.board.flow.asking->prompt != Prompt::Turn) {
      const Option option = bundled().choose(game::Level::Normal, view_of_the_asked(state), random);
      apply(bundled().content(), state, option, random, {});
    }
    view = view_of_the_asked(state);
  }

  template <class Message>
  static std::string changed(const std::string& bytes, void (*change)(Message&)) {
    Message message;
    message.ParseFromString(bytes);
    change(message);
    return message.SerializeAsString();
  }
  static std::string refusal(const auto& result) { return result ? "" : result.error(); }

  std::string view_with(void (*change)(msg::View&)) const {
    return refusal(
        MarsCodec::decode_view(bundled(), changed(MarsCodec::encode(bundled(), view), change)));
  }
  std::string briefing_with(void (*change)(msg::Briefing&)) const {
    return refusal(MarsCodec::decode_briefing(
        bundled(), view, changed(MarsCodec::encode_briefing(bundled(), view), change)));
  }
  std::string save_with(void (*change)(msg::SavedState&)) const {
    return refusal(
        MarsCodec::restore(bundled(), changed(MarsCodec::save(bundled(), state), change)));
  }

  State state;
  View view;
};

TEST_F(Tampering, AViewWithAValueOutOfRangeIsRefused) {
  using Change = void (*)(msg::View&);
  const std::vector<Change> changes{
      [](auto& in) { in.Clear(); },
      [](auto& in) { in.mutable_field()->mutable_setup()->set_scenario(11); },
      [](auto& in) { in.mutable_field()->mutable_figures(0)->set_square(64); },
      [](auto& in) { in.mutable_field()->mutable_figures(0)->set_profile(18); },
      [](auto& in) { in.mutable_field()->mutable_terrain()->set_solid_right(0x80); },
      [](auto& in) { in.mutable_field()->set_marked(std::uint64_t{1} << kMaxFigures); },
      [](auto& in) { in.mutable_field()->add_sides(); },
      [](auto& in) { in.mutable_field()->add_discards(0); },
      [](auto& in) { in.mutable_field()->add_markers()->set_card(200); },
      [](auto& in) { in.mutable_field()->set_round(kLastRound + 1); },
      [](auto& in) { in.mutable_flow()->add_kills(0); },
      [](auto& in) { in.mutable_flow()->mutable_duel()->set_defender(kMaxFigures); },
      [](auto& in) { in.mutable_viewer()->set_second(true); },
      [](auto& in) { in.add_hand(0); },
      [](auto& in) { in.add_draft()->set_kind(msg::Option::TRIGGER); },
      [](auto& in) {
        for (std::size_t count = 0; count < kMaxFigures; ++count) in.mutable_field()->add_figures();
      },
  };
  for (std::size_t index = 0; index < changes.size(); ++index) {
    EXPECT_EQ(view_with(changes[index]), "the view has a value that is out of range") << index;
  }
  EXPECT_EQ(view_with([](auto& /*in*/) {}), "");
  EXPECT_FALSE(MarsCodec::decode_view(bundled(), "\xff"));
}

TEST_F(Tampering, AViewThatDoesNotHangTogetherIsRefused) {
  EXPECT_EQ(view_with([](auto& in) {
              for (msg::Figure& each : *in.mutable_field()->mutable_figures()) each.set_square(0);
            }),
            "a square holds too many figures");
  EXPECT_EQ(view_with([](auto& in) { in.mutable_field()->set_face_down(UINT64_MAX); }),
            "a counter is extra");
  EXPECT_EQ(view_with([](auto& in) { in.mutable_field()->add_rows(); }), "a row is impossible");
  EXPECT_EQ(view_with([](auto& in) { in.mutable_field()->add_markers(); }),
            "a marker is impossible");
  EXPECT_EQ(view_with([](auto& in) { in.mutable_field()->set_discards(0, 99); }),
            "a card is extra");
  EXPECT_EQ(view_with([](auto& in) { in.clear_hand(); }), "a hand is of the wrong size");
  EXPECT_EQ(view_with([](auto& in) { in.mutable_flow()->clear_asking(); }),
            "nobody is asked, and nobody has won");
  EXPECT_EQ(
      view_with([](auto& in) { in.mutable_flow()->mutable_asking()->set_prompt(msg::ASK_DEFEND); }),
      "a question is about nothing");
  EXPECT_EQ(view_with([](auto& in) { in.add_draft()->set_kind(msg::Option::UPLINK); }),
            "a draft is impossible");
}

TEST_F(Tampering, ABriefingThatCannotBeShownIsRefused) {
  using Change = void (*)(msg::Briefing&);
  const std::vector<Change> changes{
      [](auto& in) { in.clear_offers(); },
      [](auto& in) { in.set_prompt(static_cast<msg::Prompt>(msg::Prompt_MAX + 1)); },
      [](auto& in) { in.mutable_offers(0)->mutable_option()->set_subject(kMaxFigures); },
      [](auto& in) { in.add_offers()->mutable_option()->set_kind(msg::Option::EXTEND); },
      [](auto& in) { in.add_offers()->mutable_option()->set_kind(msg::Option::ALONG); },
      [](auto& in) { in.mutable_offers(0)->add_forecasts(); },
      [](auto& in) {
        msg::Briefing::Forecast& forecast = *in.mutable_offers(0)->add_forecasts();
        forecast.mutable_attack()->set_needs(4);
        forecast.mutable_defence()->set_needs(4);
        forecast.set_kills(std::numeric_limits<float>::quiet_NaN());
      },
      [](auto& in) {
        for (std::size_t count = 0; count < Options::capacity(); ++count) in.add_offers();
      },
  };
  for (std::size_t index = 0; index < changes.size(); ++index) {
    EXPECT_THAT(briefing_with(changes[index]), HasSubstr("a decision ")) << index;
  }
  EXPECT_EQ(briefing_with([](auto& /*in*/) {}), "");
  EXPECT_FALSE(MarsCodec::decode_briefing(bundled(), view_of(state, std::nullopt),
                                          MarsCodec::encode_briefing(bundled(), view)));
}

TEST_F(Tampering, AnEventWithAValueOutOfRangeIsRefused) {
  using Change = void (*)(msg::Event&);
  const std::vector<Change> changes{
      [](auto& in) { in.set_side(static_cast<msg::Side>(2)); },
      [](auto& in) { in.set_figure(kMaxFigures); },
      [](auto& in) { in.set_square(64); },
      [](auto& in) { in.set_card(200); },
      [](auto& in) { in.set_profile(18); },
      [](auto& in) { in.set_skill(19); },
      [](auto& in) { in.set_zone(8); },
      [](auto& in) { in.mutable_to()->set_square(64); },
      [](auto& in) {
        in.mutable_roll()->mutable_pool()->set_needs(4);
        in.mutable_roll()->add_faces(9);
      },
  };
  for (std::size_t index = 0; index < changes.size(); ++index) {
    EXPECT_FALSE(MarsCodec::decode_event(bundled(), changed("", changes[index]))) << index;
  }
}

TEST_F(Tampering, AnEventFromALaterVersionIsSkipped) {
  const std::string bytes =
      changed<msg::Event>("", [](auto& in) { in.set_kind(static_cast<msg::Event::Kind>(99)); });
  EXPECT_FALSE(MarsCodec::decode_event(bundled(), bytes).value().has_value());
}

TEST_F(Tampering, ASaveThatHasLostACardIsRefused) {
  EXPECT_EQ(save_with([](auto& in) { in.mutable_deck()->RemoveLast(); }),
            "in the saved state, cards are not conserved");
  EXPECT_EQ(save_with([](auto& in) { in.add_human_hand(0); }), "the saved cards could not be read");
}

TEST_F(Tampering, ASavedDraftThatIsNoLongerLegalIsDropped) {
  State drafting = state;
  drafting.draft = {Option::Kind::Uplink};
  EXPECT_TRUE(MarsCodec::restore(bundled(), MarsCodec::save(bundled(), drafting)) == state);
}

}  // namespace
}  // namespace mars
