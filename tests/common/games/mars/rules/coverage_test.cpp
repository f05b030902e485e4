// Tests of the suite itself: that it leaves out no rule or card, and that its table is strict.

#include "tests/support/coverage.hpp"

#include <stdexcept>

#include <gtest/gtest-spi.h>

#include "tests/common/games/mars/rules/table.hpp"
#include "tests/support/files.hpp"

namespace mars::test {
namespace {

using support::camel_case;
using support::has_test_named_after;

TEST(Coverage, EveryRuleAndExampleOnTheRulesPageHasATest) {
  const Names numbers = support::numbers_on(support::source_path("docs/mars-rules.md"), "MEP");
  ASSERT_THAT(numbers, testing::IsSupersetOf({"M1_1", "M15_21", "E14", "P4"}));
  for (const std::string& number : numbers) EXPECT_TRUE(has_test_named_after(number)) << number;
}

TEST(Coverage, EveryFaceOfEveryCardHasATest) {
  for (const Card& card : bundled_content()->cards) {
    for (const Face& face : card.faces) {
      EXPECT_TRUE(has_test_named_after(camel_case(face.name))) << face.name;
    }
  }
}

TEST(Fixture, AMoveThatIsNotOfferedFails) {
  Table table({.figures = {{"Trooper", at(1, 1)}}});
  EXPECT_THAT([&] { table["Trooper"].moves_to(at(8, 8)); },
              testing::ThrowsMessage<std::logic_error>(testing::HasSubstr("is not offered")));
}

TEST(Fixture, ADieThatIsNeverRolledFails) {
  EXPECT_NONFATAL_FAILURE(Table(NewGame{}).rolls({7}), "never rolled");
}

TEST(Fixture, AnImpossiblePositionFails) {
  const Layout crowded{.figures = {{"Trooper", at(1, 1), kReady, 7}}};
  EXPECT_THAT([&] { const Table table(crowded); },
              testing::ThrowsMessage<std::logic_error>(testing::HasSubstr("too many figures")));
}

}  // namespace
}  // namespace mars::test
