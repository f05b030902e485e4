#include "common/base/names.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <boost/locale/encoding_utf.hpp>

#include "common/base/text.hpp"

namespace base {
namespace {

// Of other scripts, all but the blocks of signs, accents and punctuation counts as a letter.
bool is_letter_or_digit(char32_t c) {
  const auto in = [c](char32_t first, char32_t last) { return c >= first && c <= last; };
  if (c < U'À') return in('a', 'z') || in('0', '9');
  return c != U'×' && c != U'÷' && !in(0x02b0, 0x036f) && !in(0x2000, 0x2bff) &&
         !in(0x3000, 0x3020) && !in(0xfe00, 0xff0f);
}

}  // namespace

std::string name_key(std::string_view name) {
  using boost::locale::conv::utf_to_utf;
  std::u32string letters = utf_to_utf<char32_t>(folded(name));
  std::erase_if(letters, [](char32_t c) { return !is_letter_or_digit(c); });
  return utf_to_utf<char>(letters);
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

}  // namespace base
