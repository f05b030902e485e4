#pragma once

#include "common/games/invaders/rules/aiming.hpp"
#include "common/games/invaders/rules/referee.hpp"

namespace invaders {

// Carries out one effect whole, as far as it can be (I13.6). `pieces` are those that it reaches.
void carry_out(const Referee& referee, const Effect& effect, const Source& source, const Aim& aim,
               const PieceIds& pieces);

}  // namespace invaders
