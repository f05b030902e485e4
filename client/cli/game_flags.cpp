#include "client/cli/game_flags.hpp"

#include "common/base/numbers.hpp"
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
  const std::optional<int> number = base::parse_number<int>(word);
  if (number && *number >= least && *number <= most) return *number;
  return base::failure("{}: '{}' is not a number from {} to {}", flag, base::printable(word), least,
                       most);
}

}  // namespace cli
