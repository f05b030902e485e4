#pragma once

// How a mission stands (A9.2).

#include "common/games/aliens/rules/position.hpp"

namespace aliens {

struct Goal {
  enum class Kind : std::uint8_t {
    Find,  // the quarry, among the mission blips
    Free,  // it from its cocoon
    Computers,
    Crates,
    Seal,
    Survive,   // rounds, counting this one
    Tracker,   // cards drawn, in a bug hunt
    Clear,     // the board of enemies
    Escort,    // the companion out
    Evacuate,  // everyone on the board, and at least so many
  };

  Kind kind{};
  int done = 0;
  int needed = 1;

  bool is_met() const { return done >= needed; }
};

// In the order that a squad would see to them.
base::Bounded<Goal, 10> goals(const Position& position);

bool are_exits_open(const Position& position);

// Why the mission can no longer be won, if so.
enum class Setback : std::uint8_t { CompanionLost, TooFewLeft, NobodyOnBoard };
std::optional<Setback> setback(const Position& position);

// What the end phase would find now. None: play goes on.
std::optional<Ending> verdict(const Position& position);

// A10.4
int campaign_score(const Position& position);

}  // namespace aliens
