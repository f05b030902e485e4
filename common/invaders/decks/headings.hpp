#pragma once

// The lines of a deck list that are not meant as cards.

#include <string_view>

#include "common/invaders/decks/list_line.hpp"

namespace invaders {

bool is_comment(std::string_view line);

// It is marked as one, as in "[Troops]" or "Troops:"; or it names no card, and speaks only of decks
// and kinds of card, as in "Defenders (24)" or "70 cards".
bool is_heading(const CardSet& set, std::string_view line, const ListLine& read);

// Other games' lists end with one, whose cards must not be counted in.
bool is_sideboard(std::string_view heading);

}  // namespace invaders
