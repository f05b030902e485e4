#pragma once

#include "common/games/invaders/cards/card_set.hpp"

namespace invaders {

// Section 9, written in the cards' vocabulary. What it cannot say is in the rules' code: when
// Chainmail is offered, and the surcharges that two strategies leave behind.
Script strategy_script(Strategy strategy, const SetValues& values);

}  // namespace invaders
