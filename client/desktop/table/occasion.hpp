#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "client/desktop/screens/social.hpp"

namespace desktop {

inline constexpr std::chrono::seconds kPointerShown{5};

enum class Setting : std::uint8_t { Server, Lesson, Replay };

struct Seated {
  std::string name;
  std::string side;
  std::string absence;  // empty while they are there
  std::optional<client::GameClock> clock;
};

// Where a replay has got to.
struct Playhead {
  int step = 0;
  int last_step = 0;
  bool is_running = false;
};

// All that lies around a table, whatever the game.
struct Occasion {
  Setting setting{};
  const client::Settings& settings;
  base::Time now;
  std::vector<Seated> players;  // by seat
  bool asking = false;
  bool has_hints = false;
  std::optional<match::Verdict> verdict;  // of the finished match's record
  std::filesystem::path replay;           // where that is kept

  const Gathering* gathering = nullptr;  // on a server
  Playhead playhead;                     // in a replay

  Seated at(game::Seat seat) const {
    return std::to_underlying(seat) < players.size() ? players[std::to_underlying(seat)] : Seated{};
  }
};

}  // namespace desktop
