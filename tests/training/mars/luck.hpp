#pragma once

#include "common/game/random.hpp"
#include "common/games/mars/network/evaluation.hpp"

namespace mars {

// Applies the option, and gives how much better its dice were for the Martians than other rolls
// would have been, as a chance to win. That is zero on average whatever was chosen, so taking it
// off a game's result leaves the merit of the choices, with far less noise.
float apply_and_measure_luck(const learning::Network& network, const Content& content, State& state,
                             Option option, game::Random& random);

}  // namespace mars
