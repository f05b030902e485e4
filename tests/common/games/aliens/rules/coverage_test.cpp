// Tests of the suite itself: that it leaves out no rule or card, and that its table is strict.

#include "tests/support/coverage.hpp"

#include <stdexcept>

#include <gtest/gtest-spi.h>

#include "tests/common/games/aliens/rules/table.hpp"
#include "tests/support/files.hpp"

namespace aliens::test {
namespace {

using support::camel_case;
using support::has_test_named_after;

void expect_tests_of(const auto& things, Name before = "", Name after = "") {
  for (const auto& thing : things) {
    const std::string subject = std::string(before).append(camel_case(thing.name)).append(after);
    EXPECT_TRUE(has_test_named_after(subject)) << subject;
  }
}

TEST(Coverage, TheRulesPageHasEveryRuleAndExampleAndEachHasATest) {
  constexpr std::array kRulesInSection{3, 7, 11, 8, 8, 7, 10, 8, 4, 5, 4, 7};
  constexpr int kExamples = 17;
  Names numbers;
  const auto add = [&](Name prefix, int count) {
    for (int each = 1; each <= count; ++each) numbers.push_back(prefix + std::to_string(each));
  };
  for (int section = 0; const int rules : kRulesInSection) {
    add('A' + std::to_string(++section) + '_', rules);
  }
  add("E", kExamples);
  EXPECT_EQ(support::numbers_on(support::source_path("docs/aliens-rules.md"), "AE"), numbers);
  for (Name number : numbers) EXPECT_TRUE(has_test_named_after(number)) << number;
}

TEST(Coverage, EveryCardCharacterAndMissionHasATest) {
  const Content& content = *bundled_content();
  expect_tests_of(content.cards);
  expect_tests_of(content.tracker_cards);
  expect_tests_of(content.characters, "", "Hero");
  expect_tests_of(content.characters, "", "Grunt");
  expect_tests_of(content.missions, "Mission");
}

TEST(Fixture, AMoveThatIsNotOfferedFails) {
  Table table({.map = {"H|."}});
  EXPECT_THROW(table["Hicks"].moves_to("B1"), std::logic_error);
}

TEST(Fixture, AVerbOutOfTurnFails) {
  Table table({.map = {"H F"}});
  EXPECT_THROW(table["Frost"].aims(), std::logic_error);
}

TEST(Fixture, ADieThatIsNeverRolledFails) {
  EXPECT_NONFATAL_FAILURE(Table({.map = {"H"}}).rolls({7}), "never rolled");
}

TEST(Fixture, ABrokenInvariantFails) {
  EXPECT_THROW(Table({.map = {"H"}, .hand = {"Trip"}}), std::logic_error);
}

}  // namespace
}  // namespace aliens::test
