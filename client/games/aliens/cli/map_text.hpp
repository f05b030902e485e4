#pragma once

// For those who can see it: two letters to a square, with the walls between. The widest map fits 83
// columns, and the bundled ones 80.

#include <string>

#include "common/games/aliens/rules/position.hpp"

namespace cli {

struct Marks {
  aliens::Squares within_reach;
  aliens::Squares under_fire;  // the way there is, from a sentry gun
};

// All of it, or only the part around one square.
std::string map_text(const aliens::Position& position, const Marks& marks = {},
                     std::optional<aliens::Square> around = {});
std::string map_key();

}  // namespace cli
