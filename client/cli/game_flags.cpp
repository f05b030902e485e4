#include "client/cli/game_flags.hpp"

#include <charconv>

#include "common/base/text.hpp"

namespace cli {

std::vector<std::string> GameFlags::values(std::string_view flag) const {
  return has(flag) ? given.at(flag) : std::vector<std::string>();
}

std::string GameFlags::value(std::string_view flag) const {
  return has(flag) && !given.at(flag).empty() ? given.at(flag).front() : "";
}

base::Result<int> GameFlags::number(std::string_view flag, int least, int most,
                                    int otherwise) const {
  if (!has(flag)) return otherwise;
  const std::string word = value(flag);
  int number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error == std::errc() && end == word.data() + word.size() && number >= least && number <= most)
    return number;
  return base::failure("{}: '{}' is not a number from {} to {}", flag, base::printable(word), least,
                       most);
}

}  // namespace cli
