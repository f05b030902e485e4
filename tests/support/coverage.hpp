#pragma once
// For checking that a suite leaves out no rule or card.

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include <gtest/gtest.h>

namespace support {

// The registry lists every test, whichever of them are being run.
inline bool has_test_named_after(const std::string& subject) {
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
inline std::string camel_case(std::string_view label) {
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

// Each list item of a rules page that begins as "**M6.4**" or "**E7**" does, as "M6_4" or "E7".
inline std::vector<std::string> numbers_on(const std::filesystem::path& file,
                                           const std::string& letters) {
  constexpr std::string_view kLead = "- **";
  std::vector<std::string> numbers;
  std::ifstream page(file);
  for (std::string line; std::getline(page, line);) {
    if (!line.starts_with(kLead)) continue;
    std::string number = line.substr(kLead.size(), line.find('*', kLead.size()) - kLead.size());
    std::ranges::replace(number, '.', '_');
    if (number.find_first_not_of(letters + "_0123456789") == std::string::npos)
      numbers.push_back(number);
  }
  return numbers;
}

}  // namespace support
