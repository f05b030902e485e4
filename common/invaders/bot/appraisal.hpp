#pragma once

// Rough worth of cards, read from their effects and never from their names. The unit, here and
// in evaluation.hpp, is one card drained from a full deck.

#include "common/invaders/cards/card_set.hpp"

namespace invaders {

inline constexpr double kCardInHand = 3.2;

// To its owner, each time that it happens.
double worth_of(const Effect& effect, Side owner);

// How glad its owner is to hold it: what it does, less some of what it costs.
double worth_in_hand(const CardSet& set, CardId id);

}  // namespace invaders
