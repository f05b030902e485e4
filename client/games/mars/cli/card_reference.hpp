#pragma once

#include <string>

#include "common/games/mars/content/content.hpp"

namespace cli {

// docs/mars-cards.md: the cards, and each scenario's map.
std::string card_reference(const mars::Content& content);

}  // namespace cli
