#include <gmock/gmock.h>

#include "common/games/mars/content/load.hpp"

namespace mars {
namespace {

base::Result<SharedContent> extended_by(const std::string& changes) {
  return load_content("format = 1\nextends = \"bundled\"\nname = \"Mine\"\n" + changes, "mine");
}

TEST(MarsExtending, ChangesOnlyWhatIsNamed) {
  const SharedContent content = extended_by("[[profile]]\nname = \"grunt\"\nshoot = 3\n").value();
  const auto grunt = std::ranges::find(content->profiles, "Grunt", &Profile::name);
  ASSERT_NE(grunt, content->profiles.end());
  EXPECT_EQ(grunt->gun.value().needs, Needs{3});
  EXPECT_EQ(content->profiles.size(), bundled_content()->profiles.size());
  EXPECT_EQ(content->cards.size(), bundled_content()->cards.size());
}

TEST(MarsExtending, ACardGoesByEitherFace) {
  const SharedContent content =
      extended_by("[[card]]\nhumans = { name = \"Hit the Dirt\", dice = 1 }\n").value();
  EXPECT_EQ(content->cards.size(), bundled_content()->cards.size());
  EXPECT_EQ(content->cards.front().faces[Side::Martians].name, "Focused Beam");
  EXPECT_EQ(std::get<Boost>(content->cards.front().faces[Side::Humans].effect).dice, 1);
}

TEST(MarsExtending, AFaceWithAnotherVerbInheritsNoKeys) {
  const SharedContent content =
      extended_by("[[card]]\nhumans = { name = 'Hit the Dirt', does = 'scare' }\n").value();
  EXPECT_EQ(content->cards.size(), bundled_content()->cards.size());
  EXPECT_FALSE(std::holds_alternative<Boost>(content->cards.front().faces[Side::Humans].effect));
}

TEST(MarsExtending, IsPassedOnWrittenOutInFull) {
  const std::string source = extended_by("").value()->source;
  EXPECT_THAT(source, testing::Not(testing::HasSubstr("extends")));
  EXPECT_EQ(load_content(source, "again").value()->source, source);
}

TEST(MarsExtending, AMistakeHasItsOwnLine) {
  EXPECT_THAT(extended_by("[[profile]]\nname = \"Grunt\"\nshot = 3\n").error(),
              testing::StartsWith("mine:6: "));
}

}  // namespace
}  // namespace mars
