#pragma once

#include "common/games/mars/bot/tactics.hpp"

namespace mars {

// All that the side has, in plain soldiers. The tactics are its own.
float standing(const Position& position, Side side, Tactics& tactics);

}  // namespace mars
