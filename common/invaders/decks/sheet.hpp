#pragma once

// A deck list that has come out of a spreadsheet.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace invaders {

// By the line's tabs, or else its semicolons, or else its commas.
std::vector<std::string> cells_of(std::string_view line);

// "3", and also "3x", "3.0" or "3,00".
std::optional<int> whole_number_in(std::string_view cell);

// What a header row says of the rows under it.
struct Columns {
  char separator = ',';
  std::optional<std::size_t> count;
  std::optional<std::size_t> name;
  bool has_card_numbers = false;  // such as costs, which must not pass for counts
  bool is_repeated = false;       // there are two lists side by side

  static std::optional<Columns> in_header(std::string_view line);
  std::vector<std::string> cells_of(std::string_view line) const;
};

}  // namespace invaders
