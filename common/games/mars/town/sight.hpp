#pragma once

#include <cstdint>

#include "common/games/mars/town/terrain.hpp"

namespace mars {

enum class Sight : std::uint8_t { Blocked, Partial, Clear };

// M6.5 to M6.7. `occupied` are the squares that hold a figure.
Sight sight_between(const Terrain& terrain, Squares occupied, Square from, Square to);

}  // namespace mars
