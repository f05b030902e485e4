#include "common/base/text.hpp"

#include <algorithm>

#include <boost/locale/utf.hpp>
#include <fmt/format.h>
#include <iconv.h>

#include "common/base/language.hpp"

namespace base {
namespace {

namespace utf = boost::locale::utf;

// Takes one character off the front. A malformed sequence gives nothing.
std::optional<char32_t> take_character(std::string_view& text) {
  const char* position = text.data();
  const utf::code_point point = utf::utf_traits<char>::decode(position, text.data() + text.size());
  const bool valid = point != utf::illegal && point != utf::incomplete;
  text.remove_prefix(valid ? static_cast<std::size_t>(position - text.data()) : 1);
  return valid ? std::optional<char32_t>(point) : std::nullopt;
}

bool is_plain(std::optional<char32_t> character) {
  if (!character) return false;
  const char32_t c = *character;
  const bool control = c < 0x20 || (c >= 0x7f && c < 0xa0);
  const bool layout = (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
  return !control && !layout;
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (!take_character(text)) return false;
  }
  return true;
}

// Bytes that cannot be converted are returned as they came, for the parser to report.
std::string converted(std::string_view bytes, const char* encoding) {
  std::string input(bytes);
  std::string output(3 * input.size(), '\0');
  char* in = input.data();
  char* out = output.data();
  std::size_t in_left = input.size();
  std::size_t out_left = output.size();
  iconv_t converter = iconv_open("UTF-8", encoding);
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (in_left > 0) return input;
  output.resize(output.size() - out_left);
  return output;
}

std::string listed(std::span<const std::string> items, const auto& join_last) {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  return join_last(fmt::format("{}", fmt::join(items.first(items.size() - 1), ", ")), items.back());
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kSpace);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
  } else if (const std::string first = text.substr(0, 2);
             first >= "à" && first <= "þ" && first != "÷") {
    text[1] = static_cast<char>(text[1] - ('a' - 'A'));
  }
  return text;
}

std::string folded(std::string_view text) {
  // From U+00C0 to U+00DF, and again from U+00E0. A dash is no letter, or one that stands alone.
  constexpr std::string_view kBare = "aaaaaa-ceeeeiiii-nooooo-ouuuuy--";
  std::string bare;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t c = take_character(text).value_or(0);
    const char letter = c >= 0xC0 && c <= 0xFF ? kBare[c % kBare.size()] : '-';
    bare += letter == '-' ? before.substr(0, before.size() - text.size())
                          : std::string_view(&letter, 1);
  }
  return lower_case(bare);
}

std::string any_one_of(std::span<const std::string> items) {
  return listed(items, [](const auto& rest, const auto& last) {
    return tr_in("kinds of card", "{} or {}", rest, last);
  });
}

std::string every_one_of(std::span<const std::string> items) {
  return listed(items,
                [](const auto& rest, const auto& last) { return tr("{} and {}", rest, last); });
}

std::string counted(int count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::optional<std::size_t> plain_length(std::string_view text) {
  std::size_t length = 0;
  for (; !text.empty(); ++length) {
    if (!is_plain(take_character(text))) return std::nullopt;
  }
  return length;
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const std::string_view before = text;
    const bool plain = is_plain(take_character(text));
    safe += plain ? before.substr(0, before.size() - text.size()) : "?";
  }
  return safe;
}

std::string excerpt(std::string_view text, std::size_t max_length) {
  text = trimmed(text);
  std::string_view rest = text;
  for (; max_length > 0 && !rest.empty(); --max_length) take_character(rest);
  std::string start(trimmed(text.substr(0, text.size() - rest.size())));
  std::ranges::replace(start, '\t', ' ');
  return printable(start);
}

std::string to_utf8(std::string_view bytes) {
  constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    return converted(bytes, "UTF-16");
  }
  // With no mark, UTF-16 shows by a zero byte in its first character.
  if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
    return converted(bytes, bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE");
  }
  if (bytes.starts_with(kUtf8Mark)) bytes.remove_prefix(kUtf8Mark.size());
  return is_utf8(bytes) ? std::string(bytes) : converted(bytes, "WINDOWS-1252");
}

}  // namespace base
