#pragma once

#include <string>

#include "common/games/invaders/cards/card_set.hpp"

namespace cli {

// The whole set as a Markdown page. For the bundled set, this is docs/cards.md.
std::string card_reference(const invaders::CardSet& set);

}  // namespace cli
