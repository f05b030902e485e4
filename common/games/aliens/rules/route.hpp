#pragma once

// A7.3 and A7.4: where an enemy goes.

#include "common/games/aliens/rules/position.hpp"

namespace aliens {

// The character that an enemy on this square would go for, if it can reach any.
std::optional<CharacterId> prey_of(const Position& position, Square from);

// The next square of its route, which may be occupied or behind a barricade. None: it stays.
std::optional<Square> next_square(const Position& position, Square from, Square target);

}  // namespace aliens
