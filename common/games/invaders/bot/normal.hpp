#pragma once

#include "common/games/invaders/bot/appraisal.hpp"

namespace invaders {

// The option that evaluates best. On its own turn, close rivals are told apart by the best action
// that each leaves it able to take next.
Option normal_choice(const Appraisal& appraisal, const State& state);

}  // namespace invaders
