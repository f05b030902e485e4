#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/base/result.hpp"

namespace cli {

// A flag that only some games take.
struct GameFlag {
  std::string_view name;
  std::string_view value_name;  // for --help; empty if it takes no value
  std::string_view help;
  int most_values = 1;
  bool is_list = false;  // its values are given at once, with commas
};

// Those that were given, as they were typed, since each game has its own ranges.
struct GameFlags {
  bool has(std::string_view flag) const { return given.contains(flag); }
  std::vector<std::string> values(std::string_view flag) const;
  std::string value(std::string_view flag) const;  // empty if it was not given
  base::Result<int> number(std::string_view flag, int least, int most, int otherwise) const;

  std::map<std::string_view, std::vector<std::string>> given;
};

}  // namespace cli
