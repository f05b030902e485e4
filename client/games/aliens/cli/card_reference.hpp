#pragma once

#include <string>

#include "common/games/aliens/content/content.hpp"

namespace cli {

// docs/aliens-cards.md: the characters, the cards, and each mission with its map.
std::string card_reference(const aliens::Content& content);

}  // namespace cli
