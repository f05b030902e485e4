#pragma once

#include "common/games/mars/rules/dice.hpp"

namespace mars {

// The chance that the first pool rolls more successes than the second, by more than `margin`.
// Only runs of over 30 successes are left out, which is less than a float can show.
float chance_to_beat(Pool first, Pool second, int margin = 0);

}  // namespace mars
