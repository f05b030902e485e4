#pragma once

// The rules as the clients tell them. docs/rules.md has every ruling.

#include <span>
#include <string_view>

#include "common/games/invaders/text/glossary.hpp"

namespace invaders {

std::span<const Article> rules_articles();

// Whether the text has every word of the query, whatever their case and accents.
bool fits_search(std::string_view text, std::string_view query);
bool fits_search(const Article& article, std::string_view query);
// By name, type or text.
bool fits_search(const CardSet& set, CardId id, std::string_view query);

}  // namespace invaders
