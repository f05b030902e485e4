#pragma once

// Words for people, in the language that the program has been told to speak. xgettext finds them by
// the names in here, so the English must be a literal at the call.

#include <optional>
#include <string>
#include <string_view>

#include <fmt/core.h>

#include "common/base/enums.hpp"

namespace base {

class Catalogue {
 public:
  Catalogue() = default;
  Catalogue(const Catalogue&) = delete;
  Catalogue& operator=(const Catalogue&) = delete;
  virtual ~Catalogue() = default;

  // Null if there is no translation. The context may be null, and a count picks a plural form.
  virtual const char* find(const char* context, const char* english,
                           std::optional<int> count) const = 0;
};

// For every thread, until it is called again. Null is English.
void set_language(const Catalogue* catalogue);

// While this lives, its thread speaks English, as a server must even inside a player's window.
class InEnglish {
 public:
  InEnglish();
  InEnglish(const InEnglish&) = delete;
  InEnglish& operator=(const InEnglish&) = delete;
  ~InEnglish();
};

// `id` is what the catalogue knows it by: the English, in the singular if it has a plural.
std::string translated(const char* context, fmt::string_view id, std::optional<int> count,
                       fmt::string_view english, fmt::format_args args);

inline namespace words {

template <class... Args>
std::string tr(fmt::format_string<Args...> english, Args&&... args) {
  return translated(nullptr, english, std::nullopt, english, fmt::make_format_args(args...));
}

// For English that means two things, which other languages tell apart.
template <class... Args>
std::string tr_in(const char* context, fmt::format_string<Args...> english, Args&&... args) {
  return translated(context, english, std::nullopt, english, fmt::make_format_args(args...));
}

// The count is the first argument of both forms.
template <class... Args>
std::string tr_n(fmt::format_string<int, Args...> one, fmt::format_string<int, Args...> many,
                 int count, Args&&... args) {
  return translated(nullptr, one, count, count == 1 ? one : many,
                    fmt::make_format_args(count, args...));
}

// Words in a constant, which are translated each time that they are read.
class Phrase {
 public:
  constexpr explicit Phrase(const char* english) : english_(english) {}
  constexpr Phrase(const char* context, const char* english)
      : context_(context), english_(english) {}

  constexpr std::string_view english() const { return english_; }
  std::string_view text() const;
  operator std::string_view() const { return text(); }

 private:
  const char* context_ = nullptr;
  const char* english_;
};

// In the enumerators' order.
template <class Key, class... Phrases>
constexpr auto phrases(Phrases... each) {
  return EnumArray<Key, Phrase, sizeof...(Phrases)>{{each...}};
}

}  // namespace words
}  // namespace base

template <>
struct fmt::formatter<base::Phrase> {
  static constexpr auto parse(format_parse_context& context) { return context.begin(); }
  static auto format(base::Phrase phrase, format_context& context) {
    return fmt::format_to(context.out(), "{}", phrase.text());
  }
};
