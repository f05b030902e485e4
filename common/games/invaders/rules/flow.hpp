#pragma once

// How a game moves. Each function here does one small step: it changes the state, pushes a frame
// for later, or asks a side to choose.

#include "common/games/invaders/rules/referee.hpp"

namespace invaders {

// pending.cpp: works on the top frame.
void advance_pending(const Referee& referee);

// turn.cpp: with nothing pending, works on the phase.
void advance_turn(const Referee& referee);

// answers.cpp: takes an option that was offered.
void take_answer(const Referee& referee, Option option);

}  // namespace invaders
