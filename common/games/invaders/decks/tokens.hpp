#pragma once

// A line of a deck list, as words and numbers.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace invaders {

struct Token {
  std::size_t begin = 0;  // in characters
  std::size_t end = 0;
  std::string key;  // as for a name
  bool is_number = false;
  std::optional<int> count;  // if it is a number that could be one
  int cell = 0;              // how many commas, semicolons, tabs and bars come before it
  int brackets = 0;          // which pair it is in, from 1; 0 for none
};

std::vector<Token> tokens_of(std::u32string_view line);

// Without web addresses, HTML and BBCode, whose words and numbers are not the list's.
std::string without_markup(const std::string& line);

// "3", and also "3x", "3.0" or "3,00".
std::optional<int> count_in(std::string_view text);

}  // namespace invaders
