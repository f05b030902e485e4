#pragma once

#include "common/game/random.hpp"
#include "common/invaders/cards/card_set.hpp"
#include "common/invaders/rules/state.hpp"

namespace invaders {

// The `normal` bot looks one whole action ahead, and takes the one that evaluates best. `guess`
// is a sample from its view, never the real state.
Option normal_choice(const CardSet& set, const State& guess, game::Random& random);

}  // namespace invaders
