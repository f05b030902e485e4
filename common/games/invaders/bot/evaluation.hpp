#pragma once

#include "common/games/invaders/bot/appraisal.hpp"

namespace invaders {

inline constexpr Points kWin = 10'000;

// Whether a score, or the gap between two, comes of a game's end.
constexpr bool is_decisive(Points score) { return score > kWin / 2 || score < -kWin / 2; }

// How good a state is for a side. It counts the cards in hands and decks and never looks at them.
Points evaluate(const Appraisal& appraisal, const State& state, Side side);

}  // namespace invaders
