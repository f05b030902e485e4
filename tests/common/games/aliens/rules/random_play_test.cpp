// Whole games of random options, for the combinations that nobody thought to lay out.

#include <gtest/gtest.h>

#include "common/games/aliens/content/load.hpp"
#include "common/games/aliens/rules/briefing.hpp"
#include "common/games/aliens/rules/following.hpp"
#include "common/games/aliens/rules/rules.hpp"
#include "common/games/aliens/rules/view.hpp"

namespace aliens::test {
namespace {

constexpr int kMostDecisions = 50'000;

template <class Id>
Id any_of(base::IdSet<Id> ids, game::Random& random) {
  return *std::next(ids.begin(), small(random.below(small(ids.count()))));
}

// A kind first, or nearly every choice would be one of the many squares.
Option any_option(const Briefing& briefing, game::Random& random) {
  base::IdSet<Do> kinds;
  for (const Offer& offer : briefing.offers) kinds.add(offer.option.kind());
  const Do kind = any_of(kinds, random);
  Options options;
  for (const Offer& offer : briefing.offers) {
    if (offer.option.kind() == kind) options.push_back(offer.option);
  }
  return options[random.below(options.size())];
}

void play_through(const Content& content, const aliens::Setup& setup, std::uint64_t seed) {
  SCOPED_TRACE(testing::Message() << "mission " << int{small(setup.mission.value_or(MissionId{}))}
                                  << ", " << int{setup.players} << " players, seed " << seed);
  game::FastRandom random(seed);
  std::vector<Event> log;
  Field followed{.setup = setup};
  State state = start(content, setup, random, game::EventSink(log));
  for (int decisions = 0; decisions < kMostDecisions; ++decisions) {
    ASSERT_EQ(broken_invariant(content, state), std::nullopt);
    for (const Event& event : std::exchange(log, {})) follow(content, followed, event);
    ASSERT_TRUE(followed == state.board.field);
    if (state.board.flow.result) return;

    // A bot goes on from a guess at what is hidden, so that must be as good as the truth.
    if (random.below(16) == 0) state = sample(content, state.board, random);
    const Briefing briefing = brief(content, state.board);
    ASSERT_GT(briefing.offers.size(), 1U);
    apply(content, state, any_option(briefing, random), random, game::EventSink(log));
  }
  FAIL() << "the game does not end";
}

// --gtest_random_seed plays other games.
std::uint64_t first_seed() { return 100 * static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed)); }

void play_at_every_size(const Content& content, std::optional<MissionId> mission) {
  for (std::uint8_t players = 1; players <= kMaxPlayers; ++players) {
    for (std::uint64_t seed = first_seed(); seed < first_seed() + 3; ++seed) {
      play_through(content, {.players = players, .mission = mission}, seed);
    }
  }
}

// The bundled content with other texts, in combinations that a content file may have.
Content rewritten(game::Random& random) {
  const auto any_effect = [&](Verbs verbs, bool may_reveal) {
    Effect effect{.verb = any_of(verbs, random), .amount = small(1 + random.below(kMaxAmount))};
    if (may_reveal && random.below(2) == 0)
      effect.on_reveal = static_cast<CardKind>(random.below(4));
    return effect;
  };
  const auto any_ability = [&] {
    const Timing timing = any_of(base::IdSet<Timing>::first(small(Timing::Roll)), random);
    return Ability{
        .timing = timing,
        .cost = small(random.below(2)),
        .is_optional = random.below(2) == 0,
        .effect = any_effect(timing == Timing::Action ? kBoons.without(Verb::Act) : kBoons, true)};
  };
  Content content = *bundled_content();
  for (Character& character : content.characters) {
    character.hero.abilities = {any_ability(), any_ability()};
    character.grunt.abilities = {any_ability()};
  }
  for (Card& card : content.cards) {
    card.pace = Pace::AnyTime;
    if (card.kind == CardKind::Equipment) card.ability = any_ability();
    if (card.kind == CardKind::Event) card.effect = any_effect(kEventVerbs, false);
    if (card.kind == CardKind::Hazard) card.effect = any_effect(kBanes, false);
  }
  for (TrackerCard& card : content.tracker_cards) card.text = any_effect(kBanes, true);
  return content;
}

TEST(RandomPlay, EveryMissionEndsSoundlyAndItsEventsTellTheWholeOfIt) {
  const Content& content = *bundled_content();
  for (const MissionId mission : content.mission_ids()) play_at_every_size(content, mission);
}

TEST(RandomPlay, SoDoesTheCampaign) { play_at_every_size(*bundled_content(), std::nullopt); }

// Random players never win the real thing, and so would not see what lies between its missions.
TEST(RandomPlay, SoDoesACampaignThatIsWonByLastingAFewRounds) {
  Content content = *bundled_content();
  for (Mission& mission : content.missions) {
    mission.search.reset();
    mission.goals = {.survive = 4};
  }
  play_at_every_size(content, std::nullopt);
}

TEST(RandomPlay, SoDoesContentWithOtherTexts) {
  for (std::uint64_t seed = first_seed(); seed < first_seed() + 60; ++seed) {
    game::FastRandom random(seed);
    const Content content = rewritten(random);
    const std::uint8_t players = small(1 + random.below(kMaxPlayers));
    play_through(content, {.players = players, .mission = any_of(content.mission_ids(), random)},
                 seed);
  }
}

}  // namespace
}  // namespace aliens::test
