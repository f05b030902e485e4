#include <gmock/gmock.h>

#include "common/games/mars/wire/codec.hpp"
#include "tests/conformance/suite.hpp"

namespace conformance {
namespace {

using namespace mars;
using testing::HasSubstr;

template <class G>
struct MarsWith {
  using Game = G;
  using Codec = wire::MarsCodec;

  static constexpr int kMaxSteps = 20'000;
  static constexpr int kStepsPerSearch = 40;

  // The checks of the rules and of secrecy ask for 80 or more, and so see every scenario.
  static std::uint64_t games(std::uint64_t wanted) {
    return wanted >= 80 ? kScenarioCount : (wanted + 7) / 8;
  }
  static Setup set_up(const Mars& /*game*/, std::uint64_t number, game::Random& /*random*/) {
    return {.scenario = static_cast<ScenarioId>(number % kScenarioCount + 1),
            .teams = {{number % 3 != 2, number % 2 == 0}}};
  }

  static State disguise(State state, game::Viewer viewer, game::Random& random) {
    for (const Side side : kSides) {
      if (!plays_for(side, state, viewer)) deal_again(state, side, random);
    }
    random.shuffle(state.deck);
    lay_counters_again(state, random);
    return state;
  }

  // Even a face-down draw shows that the card was no event.
  static bool reveals(const State& state, const SeenEvent& event, game::Viewer viewer) {
    using enum SeenEvent::Kind;
    return event.kind == CounterRevealed || event.kind == EventDrawn ||
           event.kind == EventSkipped ||
           (event.kind == Drew && (!event.card || plays_for(event.side, state, viewer)));
  }

  static bool plays_for(Side side, const State& state, game::Viewer viewer) {
    return viewer &&
           Mars::sides(state.board.field.setup)[std::to_underlying(*viewer)] == kSideCodes[side];
  }

  // A card that a draft has picked stays in the hand, or the draft would make no sense.
  static void deal_again(State& state, Side side, game::Random& random) {
    const std::optional<Option> picked = step_of(state.draft, Option::Kind::Play);
    for (CardId& held : state.hands[side]) {
      if (state.deck.empty() || (picked && picked->card() == held)) continue;
      CardId& other = state.deck[random.below(state.deck.size())];
      if (!(*bundled_content())[other].is_event) std::swap(held, other);
    }
  }

  // The spares are shuffled in with them.
  static void lay_counters_again(State& state, game::Random& random) {
    const Counters& counters = state.board.field.counters;
    std::vector<Side> kinds;
    for (const Side side : kSides) {
      const int hidden = bundled_content()->counters[side] - counters.revealed[side];
      kinds.insert(kinds.end(), static_cast<std::size_t>(hidden), side);
    }
    random.shuffle(kinds);
    auto next = kinds.begin();
    state.critters =
        counters.face_down.where([&](Square /*square*/) { return *next++ == Side::Martians; });
  }
};

}  // namespace

INSTANTIATE_TYPED_TEST_SUITE_P(Mars, Conformance, MarsWith<Mars>, );

namespace {

// The disguise must be able to show a leak, so each of these has one.

struct MarksTheCritters : Mars {
  static View view(const State& state, game::Viewer viewer) {
    View view = Mars::view(state, viewer);
    view.board.field.counters.face_up[Side::Martians] |= state.critters;
    return view;
  }
};

// As it would if it took every table for one with two seats.
struct TellsTheSecondSeatOfHumanDraws : Mars {
  static SeenEvent redact(const Event& event, game::Viewer viewer) {
    return Mars::redact({event.open, event.secret, {}}, viewer);
  }
};

TEST(TheSuite, CatchesACounterThatShowsItsFace) {
  EXPECT_THAT(Checks<MarsWith<MarksTheCritters>>().secrets_keep(1).message(), HasSubstr("leak"));
}

TEST(TheSuite, CatchesADrawThatIsToldToTheWrongSeat) {
  EXPECT_THAT(Checks<MarsWith<TellsTheSecondSeatOfHumanDraws>>().secrets_keep(1).message(),
              HasSubstr("leak"));
}

}  // namespace
}  // namespace conformance
