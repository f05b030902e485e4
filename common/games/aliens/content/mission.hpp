#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/games/aliens/content/effect.hpp"
#include "common/games/aliens/map/map.hpp"

namespace aliens {

// The two sides of every board.
enum class Setting : std::uint8_t { Colony, Processor };
inline constexpr auto kSettingCodes = base::enum_names<Setting>("colony", "processor");

inline constexpr std::size_t kMaxBoards = 4;  // in one mission
inline constexpr std::size_t kMaxSpawnPoints = 4;
inline constexpr std::size_t kMaxTunnels = 4;
inline constexpr std::size_t kMaxMissionBlips = 4;
inline constexpr std::size_t kMaxCrates = 8;
inline constexpr std::size_t kMaxComputers = 2;
inline constexpr std::size_t kMaxSentries = 2;
inline constexpr std::size_t kMaxExits = 2;
inline constexpr std::size_t kMaxTimedEvents = 24;
inline constexpr int kFacehuggers = 2;

struct LaidBoard {
  std::string name;
  Setting setting{};
  Square corner{};
  int width = 0;
  int height = 0;

  bool holds(Square square) const {
    const int x = x_of(square) - x_of(corner);
    const int y = y_of(square) - y_of(corner);
    return x >= 0 && y >= 0 && x < width && y < height;
  }
};

// Section A10. The campaign is its missions in the order that they are listed.
enum class Role : std::uint8_t { Campaign, Rescue, Resupply, Standalone, BugHunt };
inline constexpr auto kRoleCodes =
    base::enum_names<Role>("campaign", "rescue", "resupply", "standalone", "bug_hunt");

// What one of the mission blips hides. The companion joins the squad, and must leave with it. A
// cocoon is cut open by Interact and a Tech test.
enum class Quarry : std::uint8_t { Companion, Cocoon };
inline constexpr auto kQuarryCodes = base::enum_names<Quarry>("companion", "cocoon");

struct Search {
  Quarry quarry{};
  std::vector<Square> squares;    // of the mission blips, which never move
  std::vector<BlipValue> decoys;  // one fewer
};

// All must be met in one end phase, with somebody alive (A9.2). So must the search's, and a bug
// hunt's (A10.5).
struct Goals {
  int computers = 0;  // worked, each by Interact and a Tech test
  int crates = 0;     // collected, each by Interact
  int sealed = 0;     // spawn points that are barricaded
  int survive = 0;    // rounds
  int evacuate = 0;   // characters through the exits, with none left behind
};

// A bane, in the end phase of that round.
struct TimedEvent {
  int round = 0;
  Effect effect;
  base::IdSet<std::uint8_t> players;  // the numbers for which it happens; empty: always
};

struct Mission {
  std::string name;
  std::string story;
  Role role{};
  std::vector<LaidBoard> boards;  // in the order of A8.1
  Map map;

  std::vector<Square> start;  // at least kSquadSize
  std::vector<Square> spawn_points;
  std::vector<Square> blips;
  std::vector<Square> crates;
  std::vector<Square> computers;
  std::vector<Square> exits;  // shut until the goal for computers is met
  std::optional<Search> search;
  int sentries = 0;

  PerThreat<int> tracker;  // how many cards of each level; the lowest are on top
  Goals goals;
  int rounds = kLastRound;  // it has failed if it is not won by then
  std::vector<TimedEvent> timed;
  std::optional<Effect> crate;  // a boon, for whoever collects one
  std::optional<CardId> issue;  // A10.5: all that each character starts with
  int regains = 0;              // A10.3: removed cards that success brings back
};

}  // namespace aliens
