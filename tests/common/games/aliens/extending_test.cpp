#include <gmock/gmock.h>

#include "tests/common/games/aliens/bundled.hpp"

namespace aliens {
namespace {

base::Result<SharedContent> extended_by(const std::string& changes) {
  return load_content("format = 1\nextends = \"bundled\"\nname = \"Mine\"\n" + changes, "mine");
}

TEST(AliensExtending, ChangesOnlyWhatIsNamed) {
  const SharedContent mine =
      extended_by("[[character]]\nname = \"Ripley\"\nhero.aim = 8\n").value();
  const Character& ripley = mine->characters.front();
  EXPECT_EQ(ripley.hero.stats[Stat::Aim], 8);
  EXPECT_EQ(ripley.hero.stats[Stat::Tech], content().characters.front().hero.stats[Stat::Tech]);
  EXPECT_EQ(mine->characters.size(), content().characters.size());
  EXPECT_EQ(mine->missions.size(), content().missions.size());
}

TEST(AliensExtending, AWeaponKeepsWhatItsChangeLeavesOut) {
  const SharedContent mine = extended_by("[[card]]\nname = 'Smartgun'\nattack.cost = 1\n").value();
  const Weapon& weapon = std::ranges::find(mine->cards, "Smartgun", &Card::name)->weapon.value();
  EXPECT_EQ(weapon.attack_cost, 1);
  EXPECT_EQ(weapon.hits, 2);
  EXPECT_TRUE(weapon.has(Keyword::Bulky));
}

TEST(AliensExtending, AMisspeltNameIsPointedOut) {
  EXPECT_THAT(
      extended_by("[[character]]\nname = 'Riply'\nhero.aim = 8\n").error(),
      testing::HasSubstr("mine:4: this adds a new character; is it meant to change \"Ripley\"?"));
}

TEST(AliensExtending, WhoNeedsARemovedCardIsPointedOut) {
  EXPECT_THAT(extended_by("remove = ['Hand welder']\n").error(),
              testing::HasSubstr(
                  "mine:4: 'Hand welder' is removed, but the character \"Ripley\" still needs it"));
}

TEST(AliensExtending, AnotherGamesFileIsCalledSo) {
  EXPECT_THAT(extended_by("[[profile]]\nname = 'Grunt'\nshoot = 3\n").error(),
              testing::StartsWith("mine:4: this game has no [[profile]]"));
}

TEST(AliensExtending, IsPassedOnWrittenOutInFull) {
  const std::string source = extended_by("").value()->source;
  EXPECT_THAT(source, testing::Not(testing::HasSubstr("extends")));
  EXPECT_EQ(load_content(source, "again").value()->source, source);
}

TEST(AliensExtending, AMistakeComesBeforeWhatFollowsFromIt) {
  EXPECT_THAT(extended_by("[[mission]]\nname = 'Newt'\n"
                          "boards = [{board = 'First', at = 'A1'}, {board = 'First', at = 'M1'}]\n")
                  .error(),
              testing::StartsWith("mine:6: a board can be laid only once"));
}

TEST(AliensExtending, AMisspeltExtendsOrRemoveIsShownTheRightKey) {
  EXPECT_THAT(extended_by("removes = []\n").error(), testing::EndsWith("extends, remove"));
  EXPECT_THAT(load_content("format = 1\nextend = 'bundled'\n", "mine").error(),
              testing::StartsWith("mine:2: there is no key 'extend'"));
  EXPECT_THAT(load_content("remove = []\n" + content().source, "mine").error(),
              testing::StartsWith("mine:1: 'remove' needs 'extends'"));
}

TEST(AliensExtending, AMistakeHasItsOwnLine) {
  EXPECT_THAT(extended_by("[[card]]\nname = \"Smartgun\"\ncots = 1\n").error(),
              testing::StartsWith("mine:6: "));
}

}  // namespace
}  // namespace aliens
