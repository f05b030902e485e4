#pragma once

// The cards that a text is about, as a noun phrase. Each is a whole message with one noun in it, so
// that a translation can make the words around that noun agree with it.

#include <cstdint>
#include <string>

#include "common/games/invaders/cards/card_set.hpp"

namespace invaders {

enum class Quantity : std::uint8_t {
  One,         // "an opposing Defender"
  Some,        // "2 opposing Defenders"
  EachOfSome,  // "each of 2 opposing Defenders"
  Each,        // "each opposing Defender"
  All,         // "opposing Defenders"
};

// "Defenders", "Robot or Tank cards", "cards".
std::string plural_noun(const CardSet& set, Tags tags);

std::string cards_phrase(const CardSet& set, const Selector& cards, Quantity quantity);

}  // namespace invaders
