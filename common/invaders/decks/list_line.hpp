#pragma once

// One line of a deck list, read by itself. docs/decks.md lists the forms.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/invaders/cards/card_names.hpp"
#include "common/invaders/decks/sheet.hpp"

namespace invaders {

struct ListLine {
  // How its count is written, which is also how sure it is that the line is meant as a card.
  enum class Form : std::uint8_t {
    Bare,       // Name
    Bracketed,  // Name (3), as a heading may give its section's size
    Trailing,   // Name 3, as a title may end
    Counted,    // 3 Name, 3x Name, Name x3, or a row of cells
    Unclear,    // it has a card, and no one whole number for it
  };

  Form form = Form::Bare;
  int count = 1;
  std::string name;
  std::vector<CardId> cards;  // that have that name; one, if all is well
};

// Of the ways to read the line, the first that names a card; or else the likeliest.
ListLine read_line(const CardNames& names, std::string_view line);
// Under a header that has a column of counts.
ListLine read_row(const CardNames& names, const Columns& columns, std::string_view line);

}  // namespace invaders
