#include "common/base/text.hpp"

#include <boost/locale/utf.hpp>
#include <fmt/core.h>
#include <iconv.h>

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
  }
  return text;
}

std::string listed(std::span<const std::string> items, std::string_view conjunction) {
  std::string list;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (index > 0) list += index + 1 < items.size() ? ", " : fmt::format(" {} ", conjunction);
    list += items[index];
  }
  return list;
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

std::string to_utf8(std::string_view bytes) {
  constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    return converted(bytes, "UTF-16");
  }
  if (bytes.starts_with(kUtf8Mark)) bytes.remove_prefix(kUtf8Mark.size());
  return is_utf8(bytes) ? std::string(bytes) : converted(bytes, "WINDOWS-1252");
}

}  // namespace base
