#pragma once

// Section 15, as data. No rule tests a scenario's number.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/games/mars/content/terms.hpp"
#include "common/games/mars/town/terrain.hpp"

namespace mars {

struct Force {
  Side side{};
  std::optional<ProfileId> profile;  // none: a hero of its side's choice
  int figures = 0;
  Squares squares;      // where it deploys, or enters
  int round = 0;        // in which it appears, if it is a reinforcement (M15.12)
  bool enters = false;  // M15.11
  bool fills = false;   // it may leave none of its squares empty
};

enum class Method : std::uint8_t { Shot, Fight };

// Victory points for the victim's enemy.
struct Award {
  Profiles victims;
  int points = 0;
  int per = 1;  // so many kills
  // Either rules out events and friendly fire (M14.4).
  std::optional<Method> method;
  std::optional<ProfileId> killer;
};

// M15.18
struct Loot {
  ProfileId carrier{};
  int points = 0;
  Squares exits;
};

// M15.16
struct Uplink {
  ProfileId by{};
  int points = 0;
  Square square{};
};

// M15.19
struct Reserve {
  Squares entrances;
};

// M15.20 and M15.21. The Humans begin with the blue zone, and the Martians with the others.
struct Conquest {
  ZoneSet zones;
  int zones_to_win = 0;
  int from_round = 0;
  int recalled = 0;  // each round
};

struct Scenario {
  std::string name;
  std::optional<Side> first;  // none: by a die
  bool has_counters = false;
  std::vector<Force> forces;
  std::vector<Award> awards;

  PerZone<Squares> zones;
  Terrain terrain;  // until the Humans rearrange it
  Walls built;      // special terrain, which the map brings
  Walls opened;

  Profiles leavers;
  PerSquare<std::uint8_t> exit_points;  // nought where there is no exit
  std::optional<Loot> loot;
  std::optional<Uplink> uplink;
  std::optional<Reserve> reserve;
  std::optional<Conquest> conquest;
  std::optional<int> longest_range;  // M15.15
  bool is_chaos = false;             // M15.14

  Squares deployment_squares() const {
    Squares all;
    for (const Squares zone : zones) all |= zone;
    return all;
  }

  // M13.1
  Terrain oriented(const Terrain& arranged, int quarters) const {
    Terrain result = arranged.turned_clockwise(quarters);
    result.solid = (result.solid - opened) | built;
    result.low = result.low - opened - built;
    return result;
  }

  // Whichever side becomes the top, nothing may be walled off.
  bool allows(const Terrain& arranged) const {
    for (int quarters = 0; quarters < 4; ++quarters) {
      if (!oriented({.solid = arranged.solid}, quarters).is_connected()) return false;
    }
    return true;
  }
};

}  // namespace mars
