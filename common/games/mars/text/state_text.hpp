#pragma once

#include <string>
#include <vector>

#include "common/games/mars/rules/position.hpp"

namespace mars {

// "(3,4), ready, 2 heroic points"
std::string standing_text(const Position& position, FigureId figure);

// All that a square has, but for figures.
std::vector<std::string> features_of(const Position& position, Square square);

}  // namespace mars
