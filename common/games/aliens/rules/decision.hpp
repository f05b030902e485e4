#pragma once

#include "common/games/aliens/rules/option.hpp"
#include "common/games/aliens/rules/position.hpp"

namespace aliens {

// The only authority on what may be answered to the question that is open. Empty if none is.
Decision decision(const Position& position);

// Those whose kit and place this seat sets at set-up.
Characters charges_of(const Position& position, Seat seat);

}  // namespace aliens
