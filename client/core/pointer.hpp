#pragma once

#include <cstdint>
#include <vector>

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

// Each seat's latest, oldest first.
class Pointers {
 public:
  void add(game::Seat seat, Place place, base::Time now) {
    std::erase_if(latest_, [&](const Pointer& each) { return each.seat == seat; });
    latest_.push_back({.seat = seat, .place = place, .at = now, .serial = ++heard_});
  }
  void clear() { latest_.clear(); }
  const std::vector<Pointer>& latest() const { return latest_; }

 private:
  std::vector<Pointer> latest_;
  std::uint64_t heard_ = 0;
};

}  // namespace client
