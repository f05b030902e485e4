#pragma once

// One line of a deck list, read by itself. Its card is the known name in it, its count is the
// number that belongs to that name, and all else is left over.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/games/invaders/cards/card_names.hpp"

namespace invaders {

struct ListLine {
  enum class Kind : std::uint8_t {
    Card,
    UnclearCount,  // it has a card, and no one whole number for it
    SeveralCards,
    UnknownCard,  // it has a count, and no known name for that to belong to
    Text,         // a title, a heading, a remark
  };

  Kind kind = Kind::Text;
  std::vector<CardId> cards;  // that have its name; one, if all is well
  int count = 1;
  std::string name;       // as typed; with no card, all its words that are not in brackets
  std::string left_over;  // beside a card's name and count
  bool is_for_sideboard = false;
};

ListLine read_line(const CardNames& names, std::string_view line);

}  // namespace invaders
