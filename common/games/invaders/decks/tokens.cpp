#include "common/games/invaders/decks/tokens.hpp"

#include <algorithm>
#include <regex>

#include "common/base/names.hpp"
#include "common/base/unicode.hpp"

namespace invaders {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t kMaxCountDigits = 3;  // a longer number is a year, or the like

bool is_figure(char32_t c) { return c >= '0' && c <= '9'; }
bool is_times(char32_t c) { return U"xX×"sv.contains(c); }
bool is_in_word(char32_t c) { return !is_figure(c) && (base::is_letter(c) || base::is_digit(c)); }

// Where the token that begins here ends. An x beside a number stands alone, as in "3xKraken".
std::size_t end_of_token(std::u32string_view line, std::size_t begin) {
  const auto at = [&](std::size_t index) { return index < line.size() ? line[index] : U' '; };
  std::size_t end = begin + 1;
  if (is_figure(line[begin])) {
    const bool has_decimal_comma = line.find_first_of(U";\t") != std::u32string_view::npos;
    const auto is_point = [&](char32_t c) { return c == '.' || (c == ',' && has_decimal_comma); };
    while (is_figure(at(end)) || (is_point(at(end)) && is_figure(at(end + 1)))) ++end;
  } else if (is_in_word(line[begin]) && !(is_times(line[begin]) && is_figure(at(begin - 1)))) {
    while (is_in_word(at(end)) && !(is_times(at(end)) && is_figure(at(end + 1)))) ++end;
  }
  return end;
}

}  // namespace

std::vector<Token> tokens_of(std::u32string_view line) {
  std::vector<Token> tokens;
  int cell = 0;
  int pairs = 0;
  int depth = 0;
  for (std::size_t at = 0; at < line.size();) {
    const char32_t c = line[at];
    if (!is_figure(c) && !is_in_word(c) && !is_times(c)) {
      if (U"([{"sv.contains(c) && depth++ == 0) ++pairs;
      if (U")]}"sv.contains(c) && depth > 0) --depth;
      if (U",;\t|"sv.contains(c) && depth == 0) ++cell;
      ++at;
      continue;
    }
    const std::size_t end = end_of_token(line, at);
    const std::string text = base::encode(line.substr(at, end - at));
    const bool is_negative = at > 0 && line[at - 1] == '-';
    tokens.push_back({.begin = at,
                      .end = end,
                      .key = base::name_key(text),
                      .is_number = is_figure(c),
                      .count = is_negative ? std::nullopt : count_in(text),
                      .cell = cell,
                      .brackets = depth > 0 ? pairs : 0});
    at = end;
  }
  return tokens;
}

std::string without_markup(const std::string& line) {
  static const std::regex markup(
      R"(\w{1,9}://[^\s\])>",;|]*|</?[a-z][^<>]*>|&#?\w{1,8};|\[(/\w+|\w+=[^\]]*|[biu*])\]|~~[^~]*~~|\x1b\[[\d;]*m)",
      std::regex::icase);
  return std::regex_replace(line, markup, " ");
}

std::optional<int> count_in(std::string_view text) {
  text = text.substr(0, text.find_last_not_of("xX ") + 1);
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  const std::string_view rest = text.substr(digits.size());
  const bool is_whole = rest.empty() || (".,"sv.contains(rest[0]) && rest.size() > 1 &&
                                         rest.find_first_not_of('0', 1) == std::string_view::npos);
  if (digits.empty() || digits.size() > kMaxCountDigits || !is_whole) return std::nullopt;
  return std::stoi(std::string(digits));
}

}  // namespace invaders
