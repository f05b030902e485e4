// What we designed, against the facts that the rulebook gives.

#include "tests/common/games/aliens/bundled.hpp"

#include <gmock/gmock.h>

#include "common/games/aliens/content/load.hpp"

namespace aliens {
namespace {

using testing::ElementsAre;
using testing::IsSupersetOf;

const Mission& mission(std::uint8_t number) { return content()[MissionId{number}]; }

template <class Named>
const Named& named(const std::vector<Named>& all, std::string_view name) {
  const auto found = std::ranges::find(all, name, &Named::name);
  return all.at(static_cast<std::size_t>(found - all.begin()));
}
const Card& card(std::string_view name) { return named(content().cards, name); }
const Side& hero(std::string_view name) { return named(content().characters, name).hero; }

int copies(const auto& cards) {
  int all = 0;
  for (const auto& each : cards) all += each.copies;
  return all;
}

TEST(AliensBundled, A1_TheBoxHoldsWhatItShould) {
  EXPECT_EQ(copies(content().cards), 60);
  EXPECT_EQ(copies(content().tracker_cards), 42);
  EXPECT_EQ(content().characters.size(), 7U);
  EXPECT_EQ(content().blips.size(), 21U);
  EXPECT_THAT(content().blips, IsSupersetOf({BlipValue{1}, BlipValue{3}}));
  EXPECT_EQ(kSentryAmmunition % content().sentry_step, 0);
}

TEST(AliensBundled, TheCharactersAreThoseOfTheExamples) {
  EXPECT_EQ(hero("Hicks").stats[Stat::Aim], 7);
  EXPECT_EQ(hero("Hicks").stats[Stat::Tech], 5);
  EXPECT_EQ(hero("Hicks").stats[Stat::Defense], 6);
  EXPECT_EQ(hero("Hudson").stats[Stat::Aim], 6);
  EXPECT_EQ(hero("Hudson").stats[Stat::Defense], 6);
  EXPECT_EQ(hero("Hudson").stats[Stat::Melee], 2);
  EXPECT_GE(hero("Gorman").stats[Stat::Speed], 4);
  EXPECT_GT(hero("Ripley").stats[Stat::Speed], hero("Hicks").stats[Stat::Speed]);
  EXPECT_GT(hero("Newt").rest_bonus, 0);
  EXPECT_EQ(content()[named(content().characters, "Newt").guardian.value()].name, "Ripley");
  EXPECT_TRUE(
      content()[named(content().characters, "Frost").kit.at(0)].weapon.value().has(Keyword::Area));
}

TEST(AliensBundled, VasquezMustRevealAndPaysTwoForTheSmartgun) {
  const Ability& ability = hero("Vasquez").abilities.at(0);
  EXPECT_EQ(ability.timing, Timing::OnActivation);
  EXPECT_FALSE(ability.is_optional);
  EXPECT_EQ(ability.effect, (Effect{.verb = Verb::Aim, .on_reveal = CardKind::Weapon}));

  const Discount discount = hero("Vasquez").discount.value();
  EXPECT_EQ(content()[discount.weapon].name, "Smartgun");
  EXPECT_EQ(discount.amount, 1);
}

TEST(AliensBundled, A2_1_AHeroIsBetterThanItsGrunt) {
  for (const Character& each : content().characters) {
    EXPECT_TRUE(std::ranges::equal(each.hero.stats, each.grunt.stats, std::greater_equal()))
        << each.name;
    EXPECT_NE(each.hero.stats, each.grunt.stats) << each.name;
  }
}

TEST(AliensBundled, TheNamedCardsAreAsTheRulebookSays) {
  const Weapon& rifle = card("M41A pulse rifle").weapon.value();
  EXPECT_EQ(rifle.attack_cost, 1);
  EXPECT_EQ(rifle.keywords, (Keywords{Keyword::FullAuto, Keyword::Launcher}));
  EXPECT_EQ(card("Smartgun").weapon.value().attack_cost, 3);
  EXPECT_TRUE(card("Smartgun").weapon.value().has(Keyword::FullAuto));
  EXPECT_TRUE(card("Ithaca 37 shotgun").weapon.value().has(Keyword::Backup));
  EXPECT_EQ(card("HK VP70 pistol").copies, 6);
  EXPECT_EQ(card("M4 helmet").kind, CardKind::Equipment);
  EXPECT_EQ(card("Body armour").kind, CardKind::Equipment);
}

struct Vocabulary {
  Verbs verbs;
  Keywords keywords;
  base::IdSet<Timing> timings;
  base::IdSet<Pace> paces;

  void note(const Ability& ability) {
    verbs.add(ability.effect.verb);
    timings.add(ability.timing);
  }
  void note(const Card& each) {
    if (each.ability) note(*each.ability);
    if (each.weapon) keywords |= each.weapon->keywords;
    if (each.kind == CardKind::Event) paces.add(each.pace);
    if (each.kind >= CardKind::Event) verbs.add(each.effect.verb);
  }
};

TEST(AliensBundled, EveryWordOfTheFormatIsUsed) {
  Vocabulary used;
  base::IdSet<TrackerKind> kinds;
  for (const Card& each : content().cards) used.note(each);
  for (const Character& each : content().characters) {
    for (const Ability& ability : each.hero.abilities) used.note(ability);
  }
  for (const TrackerCard& each : content().tracker_cards) {
    kinds.add(each.kind);
    if (each.text) used.verbs.add(each.text->verb);
  }
  EXPECT_EQ(used.verbs.count(), std::ssize(kVerbCodes.values));
  EXPECT_EQ(used.keywords.count(), std::ssize(kKeywordCodes.values));
  EXPECT_EQ(used.timings.count(), std::ssize(kTimingCodes.values));
  EXPECT_EQ(used.paces.count(), std::ssize(kPaceCodes.values));
  EXPECT_EQ(kinds.count(), std::ssize(kTrackerKindCodes.values));
}

TEST(AliensBundled, A10_TheNineMissions) {
  using enum Role;
  std::vector<Role> roles;
  std::ranges::transform(content().missions, std::back_inserter(roles), &Mission::role);
  EXPECT_THAT(roles, ElementsAre(Campaign, Campaign, Campaign, Rescue, Resupply, Standalone,
                                 BugHunt, BugHunt, BugHunt));
  EXPECT_EQ(mission(1).search.value().quarry, Quarry::Companion);
  EXPECT_EQ(mission(1).search.value().squares.size(), 4U);
  EXPECT_EQ(mission(2).goals.computers, 1);
  EXPECT_EQ(mission(3).sentries, 2);
  for (const MissionId id : content().missions_of(BugHunt)) {
    EXPECT_EQ(content()[id].sentries, 2);
    EXPECT_EQ(content()[content()[id].issue.value()].name, "HK VP70 pistol");
  }
}

TEST(AliensBundled, MissionTwoStartsInTheReactorRoom) {
  const LaidBoard& reactor = named(mission(2).boards, "Reactor room");
  for (const Square square : mission(2).start) EXPECT_TRUE(reactor.holds(square));
}

TEST(AliensBundled, EveryMapFitsTheWindowAndIsInOnePiece) {
  for (const Mission& each : content().missions) {
    EXPECT_LE(each.map.plan().width, 24) << each.name;
    EXPECT_LE(each.map.plan().height, 16) << each.name;
    const Distances steps = each.map.distances(each.start.front(), {});
    for (const Square square : each.map.floor()) {
      EXPECT_NE(steps[square], kUnreachable) << each.name << ' ' << square_name(square);
    }
  }
}

}  // namespace
}  // namespace aliens
