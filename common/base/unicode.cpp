#include "common/base/unicode.hpp"

#include <array>
#include <cstdlib>
#include <memory>

#include <utf8proc.h>

namespace base {
namespace {

// It is classed as a symbol, and draws nothing.
constexpr char32_t kBrailleBlank = U'\u2800';

utf8proc_int32_t number_of(char32_t c) { return static_cast<utf8proc_int32_t>(c); }

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

const utf8proc_property_t& properties_of(char32_t c) {
  return *utf8proc_get_property(number_of(c));
}

// Such as "Lu", or "L" for every kind of letter.
bool is_in_category(char32_t c, std::string_view category) {
  return std::string_view(utf8proc_category_string(number_of(c))).starts_with(category);
}

bool overrides_direction(char32_t c) {
  switch (properties_of(c).bidi_class) {
    case UTF8PROC_BIDI_CLASS_LRE:
    case UTF8PROC_BIDI_CLASS_LRO:
    case UTF8PROC_BIDI_CLASS_RLE:
    case UTF8PROC_BIDI_CLASS_RLO:
    case UTF8PROC_BIDI_CLASS_PDF:
    case UTF8PROC_BIDI_CLASS_LRI:
    case UTF8PROC_BIDI_CLASS_RLI:
    case UTF8PROC_BIDI_CLASS_FSI:
    case UTF8PROC_BIDI_CLASS_PDI: return true;
    default: return false;
  }
}

std::string mapped(std::string_view text, unsigned options) {
  const std::string valid = encode(decode(text));
  utf8proc_uint8_t* bytes = nullptr;
  const auto size = utf8proc_map(bytes_of(valid), std::ssize(valid), &bytes,
                                 static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, std::free);
  if (size < 0) throw std::bad_alloc();
  return {bytes, bytes + size};
}

}  // namespace

std::u32string decode(std::string_view utf8) {
  std::u32string characters;
  while (!utf8.empty()) {
    utf8proc_int32_t c = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(bytes_of(utf8), std::ssize(utf8), &c);
    characters += size > 0 ? static_cast<char32_t>(c) : kMalformed;
    utf8.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
  }
  return characters;
}

std::string encode(std::u32string_view characters) {
  std::string utf8;
  for (const char32_t c : characters) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const utf8proc_ssize_t size =
        utf8proc_encode_char(number_of(c == kMalformed ? U'?' : c), bytes.data());
    utf8.append(bytes.begin(), bytes.begin() + size);
  }
  return utf8;
}

bool is_plain(char32_t c) {
  return c != kMalformed && !is_in_category(c, "Cc") && !is_in_category(c, "Zl") &&
         !is_in_category(c, "Zp") && !overrides_direction(c);
}

bool is_direction_mark(char32_t c) {
  const utf8proc_property_t& properties = properties_of(c);
  return is_in_category(c, "Cf") && properties.ignorable != 0 &&
         properties.bidi_class != UTF8PROC_BIDI_CLASS_BN;
}

// A character that is newer than the library's tables, as an emoji may be, is taken to be visible.
bool is_visible(char32_t c) {
  return is_plain(c) && properties_of(c).ignorable == 0 && c != kBrailleBlank &&
         !is_in_category(c, "Z") && !is_in_category(c, "M") && !is_in_category(c, "Cf");
}

// Modifier letters include the apostrophes of some keyboards.
bool is_letter(char32_t c) { return is_in_category(c, "L") && !is_in_category(c, "Lm"); }
bool is_digit(char32_t c) { return is_in_category(c, "Nd"); }
char32_t upper_case(char32_t c) { return static_cast<char32_t>(utf8proc_toupper(number_of(c))); }

bool reads_right_to_left(std::string_view text) {
  for (const char32_t c : decode(text)) {
    const int kind = properties_of(c).bidi_class;
    if (kind == UTF8PROC_BIDI_CLASS_L) return false;
    if (kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL) return true;
  }
  return false;
}

bool is_joined(char32_t before, char32_t after) {
  return properties_of(before).boundclass == UTF8PROC_BOUNDCLASS_ZWJ ||
         !utf8proc_grapheme_break(number_of(before), number_of(after));
}

std::string composed(std::string_view text) { return mapped(text, UTF8PROC_COMPOSE); }

std::string folded(std::string_view text) {
  return mapped(text, unsigned{UTF8PROC_DECOMPOSE} | unsigned{UTF8PROC_CASEFOLD} |
                          unsigned{UTF8PROC_STRIPMARK} | unsigned{UTF8PROC_IGNORE});
}

}  // namespace base
