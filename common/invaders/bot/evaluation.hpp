#pragma once

#include "common/invaders/cards/card_set.hpp"
#include "common/invaders/rules/state.hpp"

namespace invaders {

inline constexpr double kWin = 10'000;

// How good a state is for a side. It counts the cards in hands and decks and never looks at them.
double evaluate(const CardSet& set, const State& state, Side side);

}  // namespace invaders
