#pragma once

#include <span>
#include <string>

#include "common/game/random.hpp"

namespace fuzz {

// A few small changes, some of them borrowed from a seed. Where the input is a Protobuf message
// they are made to its fields, since changing its bytes nearly always leaves it unreadable.
std::string mutated(std::string input, std::span<const std::string> seeds, game::Random& random);

}  // namespace fuzz
