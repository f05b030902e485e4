#pragma once

#include <span>
#include <string>

#include "common/games/invaders/cards/card_set.hpp"
#include "common/games/invaders/rules/event.hpp"

namespace invaders {

// For the side that must consent: what would be undone, and what each side has seen by then and
// cannot forget. The events are as that side saw them.
std::string take_back_warning(const CardSet& set, Side asker, std::span<const SeenEvent> undone);

}  // namespace invaders
