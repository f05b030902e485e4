// Tests of the suite itself: that it leaves out no rule or card, and that its table is strict.

#include <cctype>
#include <fstream>
#include <stdexcept>

#include <gtest/gtest-spi.h>

#include "tests/common/mars/rules/table.hpp"

namespace mars::test {
namespace {

// The registry lists every test, whichever of them are being run.
bool has_test_named_after(const std::string& subject) {
  const testing::UnitTest& registry = *testing::UnitTest::GetInstance();
  for (int suite_index = 0; suite_index < registry.total_test_suite_count(); ++suite_index) {
    const testing::TestSuite& suite = *registry.GetTestSuite(suite_index);
    for (int index = 0; index < suite.total_test_count(); ++index) {
      if (std::string_view(suite.GetTestInfo(index)->name()).starts_with(subject + '_')) {
        return true;
      }
    }
  }
  return false;
}

// "Hit the Dirt" becomes "HitTheDirt".
std::string camel_case(std::string_view label) {
  std::string name;
  bool begins_word = true;
  for (const char letter : label) {
    const auto code = static_cast<unsigned char>(letter);
    const bool in_word = std::isalnum(code) != 0;
    if (in_word) name += begins_word ? static_cast<char>(std::toupper(code)) : letter;
    begins_word = !in_word;
  }
  return name;
}

// Each list item of the rules page that begins as "**M6.4**" or "**E7**" does, as "M6_4" or "E7".
Names numbers_on_the_rules_page() {
  constexpr std::string_view kLead = "- **";
  Names numbers;
  std::ifstream page(RULES_PAGE);
  for (std::string line; std::getline(page, line);) {
    if (!line.starts_with(kLead)) continue;
    std::string number = line.substr(kLead.size(), line.find('*', kLead.size()) - kLead.size());
    std::ranges::replace(number, '.', '_');
    if (number.find_first_not_of("MEP_0123456789") == std::string::npos) numbers.push_back(number);
  }
  return numbers;
}

TEST(Coverage, EveryRuleAndExampleOnTheRulesPageHasATest) {
  const Names numbers = numbers_on_the_rules_page();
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
