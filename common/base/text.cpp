#include "common/base/text.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/base/language.hpp"
#include "common/base/unicode.hpp"

namespace base {
namespace {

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

std::string capitalised(std::string_view text) {
  std::u32string characters = decode(text);
  if (!characters.empty()) characters[0] = upper_case(characters[0]);
  return encode(characters);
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
  const std::u32string characters = decode(text);
  return std::ranges::all_of(characters, is_plain) ? std::optional(characters.size())
                                                   : std::nullopt;
}

std::string printable(std::string_view text) {
  std::u32string characters = decode(text);
  std::ranges::replace_if(characters, std::not_fn(is_plain), U'?');
  return encode(characters);
}

std::string excerpt(std::string_view text, std::size_t max_length) {
  std::string start(trimmed(encode(decode(trimmed(text)).substr(0, max_length))));
  std::ranges::replace(start, '\t', ' ');
  return printable(start);
}

}  // namespace base
