// Tests of the suite itself: that it leaves out no rule or card, and that its table is strict.

#include "tests/support/coverage.hpp"

#include <stdexcept>

#include <gtest/gtest-spi.h>

#include "common/games/invaders/text/card_text.hpp"
#include "tests/common/games/invaders/rules/table.hpp"
#include "tests/support/files.hpp"

namespace invaders::test {
namespace {

using support::camel_case;
using support::has_test_named_after;

TEST(Coverage, EveryRuleAndExampleOnTheRulesPageHasATest) {
  const Names numbers = support::numbers_on(support::source_path("docs/rules.md"), "IE");
  ASSERT_THAT(numbers, testing::IsSupersetOf({"I1_1", "I13_6", "E10"}));
  for (const std::string& number : numbers) EXPECT_TRUE(has_test_named_after(number)) << number;
}

TEST(Coverage, EveryCardWithTextHasATest) {
  for (const CardId id : bundled()->ids()) {
    const std::string name = camel_case((*bundled())[id].label);
    EXPECT_TRUE(card_text(*bundled(), id).empty() || has_test_named_after(name)) << name;
  }
}

TEST(Fixture, AMoveThatIsNotOfferedFails) {
  Table table{{.hands = {"NORAD"}}};
  EXPECT_THAT([&] { table.mankind.plays("NORAD"); },
              testing::ThrowsMessage<std::logic_error>(testing::HasSubstr("is not offered")));
}

TEST(Fixture, AnUnansweredPromptFails) {
  EXPECT_NONFATAL_FAILURE(Table{NewGame{}}, "left unanswered");
}

TEST(Fixture, AnImpossiblePositionFails) {
  const Layout two_heroes{.mankind = {"Hacker", "Sniper"}};
  EXPECT_THAT([&] { const Table table{two_heroes}; },
              testing::ThrowsMessage<std::logic_error>(testing::HasSubstr("exactly one hero")));
}

}  // namespace
}  // namespace invaders::test
