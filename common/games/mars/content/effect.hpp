#pragma once

// All that a card can do. docs/mars-content.md says how each is written.

#include <array>
#include <cstdint>
#include <variant>

#include "common/games/mars/content/terms.hpp"

namespace mars {

// M8.11. From an edge is for events: it starts on a random edge square, and heads across.
enum class Accuracy : std::uint8_t { Random, SemiRandom, Aimed, FromAnEdge };
// M8.12
enum class Area : std::uint8_t { Single, Directed, Blast };

// A card's Shoot attack (M6.3).
struct Strike {
  Accuracy accuracy{};
  Area area{};
  int dice = 0;
  Needs needs{};
  bool pierces = false;
  bool needs_sight = false;  // from one of the side's figures
};

// Further dice for one of the side's figures in a test against another figure, at any time.
struct Boost {
  Test test{};
  int dice = 0;
};

// An extra move for one of the side's figures.
struct Dash {
  int squares = 0;
  bool rallies = false;  // a rattled figure stands up first
};

// An enemy figure is scattered.
struct Fling {
  int squares = 0;
};

// An enemy soldier is rattled.
struct Scare {};

// Dead figures return on a random edge square, marked.
struct Reinforce {
  ProfileId profile{};
  int figures = 0;
};

// Triggers one of the enemy's rows.
struct Hijack {};

// M8.6 and M8.7
struct Support {
  std::array<Strike, kLongestRow> strengths;
};

// M8.9
struct Ongoing {
  enum class Aid : std::uint8_t { Range, Nerve };  // nerve is added to the rolls of M7.1

  Aid aid{};
  std::array<int, kLongestRow> strengths{};
};

// The rest are for events, and happen at a random square.

// The solid walls of a blast's squares become low ones.
struct Collapse {};

// A marker, which scatters at each round's end and then attacks the square that it is in.
struct Creature {
  int squares = 0;
  Strike bite;
};

struct Bystanders {
  ProfileId profile{};
  int figures = 0;  // each on a square of its own rolling
};

// Each figure in a blast is scattered.
struct ShockWave {
  int squares = 0;
};

using Effect = std::variant<Strike, Boost, Dash, Fling, Scare, Reinforce, Hijack, Support, Ongoing,
                            Collapse, Creature, Bystanders, ShockWave>;

inline bool is_laid_in_rows(const Effect& effect) {
  return std::holds_alternative<Support>(effect) || std::holds_alternative<Ongoing>(effect);
}

}  // namespace mars
