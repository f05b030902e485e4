#include <gmock/gmock.h>

#include "common/games/aliens/wire/codec.hpp"
#include "tests/conformance/suite.hpp"

namespace conformance {
namespace {

using namespace aliens;
using testing::HasSubstr;

template <class G>
struct AliensWith {
  using Game = G;
  using Codec = wire::AliensCodec;

  static constexpr int kMaxSteps = 40'000;
  static constexpr int kStepsPerSearch = 60;

  // The checks of the rules and of secrecy ask for 80 or more, and so see every mission and the
  // campaign with every number of players.
  static std::uint64_t games(std::uint64_t wanted) {
    return wanted >= 80 ? set_ups() * kMaxPlayers : (wanted + 1) / 2;
  }
  // The suite plays the fourth game best, so that is the campaign.
  static Setup set_up(const Aliens& /*game*/, std::uint64_t number, game::Random& /*random*/) {
    constexpr std::uint64_t kCampaign = 3;
    const std::uint64_t which = number % set_ups();
    Setup setup{.players = small(1 + (which + number / set_ups()) % kMaxPlayers),
                .mission = static_cast<MissionId>(which < kCampaign ? which + 1 : which)};
    if (which == kCampaign) setup.mission.reset();
    return setup;
  }

  // No seat knows more than a spectator.
  static State disguise(State state, game::Viewer /*viewer*/, game::Random& random) {
    mix(state.deck, state.exhausted, random);
    deal_tracker_again(state, random);
    deal_blips_again(state, random);
    return state;
  }

  static bool reveals(const State& state, const Event& event, game::Viewer /*viewer*/) {
    using enum Event::Kind;
    return event.kind == Drew || event.kind == Burnt || event.kind == Worn ||
           event.kind == Revealed || event.kind == TrackerDrawn || event.kind == Spotted ||
           event.kind == QuarryFound ||
           (event.kind == ThreatShown && state.board.field.tracker.is_rebuilt);
  }

  static std::uint64_t set_ups() { return bundled_content()->missions.size() + 1; }

  static void mix(auto& one, auto& other, game::Random& random) {
    std::vector all(one.begin(), one.end());
    all.insert(all.end(), other.begin(), other.end());
    random.shuffle(all);
    std::copy_n(all.begin(), one.size(), one.begin());
    std::copy_n(all.rbegin(), other.size(), other.begin());
  }

  // Each card becomes any of its threat that has not been drawn, even one that is out of the game.
  static void deal_tracker_again(State& state, game::Random& random) {
    const Content& content = *bundled_content();
    const Tracker& known = state.board.field.tracker;
    PerThreat<std::vector<TrackerId>> unseen;
    for (const TrackerId card : content.tracker_ids()) {
      std::fill_n(std::back_inserter(unseen[content[card].threat]),
                  content[card].copies - known.discards[card], card);
    }
    for (const Threat threat : kThreats) random.shuffle(unseen[threat]);
    for (TrackerId& card : state.tracker) {
      std::vector<TrackerId>& alike = unseen[content[card].threat];
      card = alike.back();
      alike.pop_back();
    }
    if (known.is_rebuilt && !state.tracker.empty()) {
      std::span under_the_top(state.tracker.begin(), state.tracker.size() - 1);
      random.shuffle(under_the_top);
    }
  }

  static void deal_blips_again(State& state, game::Random& random) {
    const Field& field = state.board.field;
    for (const Breed breed : {Breed::Blip, Breed::MissionBlip}) {
      const Enemies blips =
          field.present.where([&](EnemyId id) { return field[id].breed == breed; });
      std::vector<BlipValue> values;
      std::vector<BlipValue> no_pool;
      for (const EnemyId blip : blips) values.push_back(state.values[blip]);
      breed == Breed::Blip ? mix(values, state.pool, random) : mix(values, no_pool, random);
      for (auto value = values.begin(); const EnemyId blip : blips) state.values[blip] = *value++;
    }
  }
};

}  // namespace

INSTANTIATE_TYPED_TEST_SUITE_P(Aliens, Conformance, AliensWith<Aliens>, );

namespace {

// The disguise must be able to show a leak, so each of these has one.

struct PutsTokensUnderBlips : Aliens {
  static View view(const State& state, game::Viewer viewer) {
    View view = Aliens::view(state, viewer);
    for (const EnemyId enemy : view.board.field.present) {
      view.board.field.enemies[enemy].tokens += std::to_underlying(state.values[enemy]);
    }
    return view;
  }
};

struct ShowsTheTopOfTheDeck : Aliens {
  static View view(const State& state, game::Viewer viewer) {
    View view = Aliens::view(state, viewer);
    if (!state.deck.empty()) view.board.field.endurance.revealed = state.deck.back();
    return view;
  }
};

struct ShowsTheNextTrackerCard : Aliens {
  static View view(const State& state, game::Viewer viewer) {
    View view = Aliens::view(state, viewer);
    if (!state.tracker.empty()) view.board.field.tracker.last = state.tracker.back();
    return view;
  }
};

TEST(TheSuite, CatchesABlipThatShowsItsValue) {
  EXPECT_THAT(Checks<AliensWith<PutsTokensUnderBlips>>().secrets_keep(1).message(),
              HasSubstr("leak"));
}

TEST(TheSuite, CatchesADeckThatShowsItsTopCard) {
  EXPECT_THAT(Checks<AliensWith<ShowsTheTopOfTheDeck>>().secrets_keep(1).message(),
              HasSubstr("leak"));
  EXPECT_THAT(Checks<AliensWith<ShowsTheNextTrackerCard>>().secrets_keep(1).message(),
              HasSubstr("leak"));
}

}  // namespace
}  // namespace conformance
