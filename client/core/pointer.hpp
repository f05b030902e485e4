#pragma once

#include <cstdint>

#include "common/base/time.hpp"
#include "common/game/seat.hpp"

namespace client {

// A game's own number for something on its table, such as a square. Nobody checks it on the way,
// so one that arrives may name nothing.
enum class Place : std::uint32_t {};

// Where a player last pointed.
struct Pointer {
  game::Seat seat{};
  Place place{};
  base::Time at;             // when it came
  std::uint64_t serial = 0;  // counts a session's pointers, from 1
};

}  // namespace client
