#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace base {

std::string_view trimmed(std::string_view text);

// ASCII letters only; other bytes are left alone.
std::string lower_case(std::string_view text);
std::string capitalised(std::string_view text);

// "a", "a or b", "a, b or c"; and the same with "and".
std::string any_one_of(std::span<const std::string> items);
std::string every_one_of(std::span<const std::string> items);

// "1 card", "2 cards". Always English, so not for players.
std::string counted(int count, std::string_view noun);

// How many characters there are, if this is valid UTF-8 with nothing in it that a terminal or a
// log would obey: no control characters and no changes of writing direction.
std::optional<std::size_t> plain_length(std::string_view text);

// Someone else's text made safe to print: what plain_length() would refuse becomes '?'.
std::string printable(std::string_view text);

// The start of it, as one trimmed and printable line of at most so many characters.
std::string excerpt(std::string_view text, std::size_t max_length);

}  // namespace base
