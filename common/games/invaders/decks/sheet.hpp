#pragma once

// A deck list that has come out of a spreadsheet, or is a table in Markdown.

#include <optional>
#include <string_view>

#include "common/games/invaders/decks/list_line.hpp"

namespace invaders {

// What a header row says of the rows under it.
class Columns {
 public:
  static std::optional<Columns> in_header(std::string_view line);

  bool has_two_lists() const { return has_two_lists_; }  // side by side
  ListLine read_row(const CardNames& names, std::string_view line) const;

 private:
  char separator_ = ',';
  std::optional<std::size_t> count_;
  std::optional<std::size_t> name_;
  std::optional<std::size_t> sideboard_;
  bool has_card_numbers_ = false;  // such as costs, which must not pass for counts
  bool has_two_lists_ = false;
};

}  // namespace invaders
