#pragma once

// Why an effect does less than its text says. Only the log asks.

#include "common/games/invaders/rules/aiming.hpp"

namespace invaders {

// The cards in play that keep it from all or part of what it is about to do.
PieceIds blockers_of(const Position& position, const Source& source, const Effect& effect,
                     const Aim& aim);

}  // namespace invaders
