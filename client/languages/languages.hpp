#pragma once

// The languages that the game was published in. Their catalogues are linked in, so no system locale
// is needed.

#include <array>
#include <cstdint>

#include "common/base/language.hpp"

namespace client {

enum class Language : std::uint8_t { English, German, Dutch, French };

inline constexpr std::array kLanguages{Language::English, Language::German, Language::Dutch,
                                       Language::French};
inline constexpr auto kLanguageCodes = base::enum_names<Language>("en", "de", "nl", "fr");
inline constexpr auto kLanguageNames =
    base::enum_names<Language>("English", "Deutsch", "Nederlands", "Français");

void set_language(Language language);

// The first of ours in a list such as "nl_BE.UTF-8:fr", or else English.
Language first_known(std::string_view locales);
// By LANGUAGE, LC_ALL, LC_MESSAGES and LANG, whether or not that locale is installed.
Language system_language();

}  // namespace client
