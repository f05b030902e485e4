#pragma once

#include <span>
#include <vector>

#include "common/base/bounded.hpp"
#include "common/game/segment.hpp"
#include "common/games/aliens/map/plan.hpp"

namespace aliens {

enum class DoorId : std::uint8_t {};
using Doors = base::IdSet<DoorId>;
inline constexpr std::size_t kMaxDoors = 64;

// A4.2. The first is to the north or west of the second.
struct Door {
  Square first{};
  Square second{};
};

// What blocks sight besides walls (A4.6).
struct Obstacles {
  Doors closed;
  base::Bounded<Square, 8> characters;
};

// A plan's walls, as lines of sight meet them.
class Walls {
 public:
  Walls() = default;
  explicit Walls(const Plan& plan);

  bool allow_sight(Square from, Square to, std::span<const Door> doors,
                   const Obstacles& obstacles) const;

 private:
  std::vector<game::Segment> walls_;
};

}  // namespace aliens
