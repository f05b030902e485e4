#pragma once

#include "common/game/random.hpp"
#include "common/games/invaders/bot/appraisal.hpp"

namespace invaders {

// A beginner lives for this turn: it empties its hand, pays with whatever comes first, spends the
// plot track too freely, and is slow to see a zone being worn down.
Weights beginners_weights(Side side);

// Chooses by the beginner's taste, misjudging each option a little, but never takes one that the
// sound appraisal sees as a blunder.
Option easy_choice(const Appraisal& beginner, const Appraisal& sound, const State& state,
                   game::Random& random);

}  // namespace invaders
