#include "common/base/names.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "common/base/text.hpp"
#include "common/base/unicode.hpp"

namespace base {

std::string name_key(std::string_view name) {
  std::u32string letters = decode(folded(name));
  std::erase_if(letters, [](char32_t c) { return !is_letter(c) && !is_digit(c); });
  return encode(letters);
}

std::string tidy_name(std::string_view name) {
  std::u32string characters = decode(name);
  std::erase_if(characters, is_direction_mark);
  if (characters.contains(kMalformed) || std::ranges::none_of(characters, is_visible)) return "";
  return std::string(trimmed(encode(characters)));
}

std::string look_of(std::string_view name) {
  std::u32string characters = decode(folded(name));
  std::erase_if(characters, [](char32_t c) { return !is_visible(c); });
  return encode(characters);
}

std::size_t edit_distance(std::string_view one, std::string_view other) {
  std::vector<std::size_t> row(other.size() + 1);
  for (std::size_t length = 0; length < row.size(); ++length) row[length] = length;
  for (const char letter : one) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::size_t changed = diagonal + (letter == other[at - 1] ? 0 : 1);
      diagonal = std::exchange(row[at], std::min({changed, row[at] + 1, row[at - 1] + 1}));
    }
  }
  return row.back();
}

bool is_near_miss(std::string_view typed, std::string_view key) {
  constexpr std::size_t kLettersPerSlip = 5;
  const std::size_t slips = (typed.size() + kLettersPerSlip - 1) / kLettersPerSlip;
  // The lengths alone rule most out, and quickly.
  return key.size() <= typed.size() + slips && typed.size() <= key.size() + slips &&
         edit_distance(typed, key) <= slips;
}

}  // namespace base
