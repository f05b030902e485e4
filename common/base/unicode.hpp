#pragma once

// What the Unicode standard says of characters, as utf8proc has it.

#include <string>
#include <string_view>

namespace base {

// Each byte that is not valid UTF-8 becomes kMalformed, which is no character and encodes as '?'.
inline constexpr char32_t kMalformed = 0x110000;
std::u32string decode(std::string_view utf8);
std::string encode(std::u32string_view characters);

// A terminal or a log would not obey it: it is no control character, line break or override of the
// writing direction.
bool is_plain(char32_t c);
bool is_direction_mark(char32_t c);
bool is_visible(char32_t c);
bool is_letter(char32_t c);
bool is_digit(char32_t c);
char32_t upper_case(char32_t c);
// Whether its first letter is of a script such as Hebrew or Arabic.
bool reads_right_to_left(std::string_view text);
// Whether the second goes on with what a reader sees as one character, such as an accent does.
bool is_joined(char32_t before, char32_t after);

// With each letter and its accent as one character, where there is one.
std::string composed(std::string_view text);
// For searching: in one letter case, and without accents or what is invisible.
std::string folded(std::string_view text);

}  // namespace base
