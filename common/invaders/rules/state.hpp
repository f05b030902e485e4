#pragma once

#include <cstdint>
#include <optional>

#include "common/invaders/rules/board.hpp"

namespace invaders {

struct Setup {
  int plot_start = kPlotStart;  // I14.4
};

// I10.2
enum class Discount : std::uint8_t { None, Discard, Drain };

// An action that the side being asked is putting together. Nothing else changes until its last
// step, so going back is dropping the draft, and nobody else can tell that there was one.
struct Draft {
  Option action;
  std::optional<AbilityIndex> ability;
  Aim aim;
  Discount discount = Discount::None;
  base::Bounded<CardId, kMaxDiscardCost> discards;
  bool begun = false;  // a step has been taken since the action was picked
  bool confirmed = false;

  friend bool operator==(const Draft&, const Draft&) = default;
};

// A game in full. It has no wire type and never leaves the server.
struct State {
  Board board;
  PerSide<Pile> decks;
  PerSide<Pile> hands;
  Heroes heroes;
  std::optional<Draft> draft;

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace invaders
