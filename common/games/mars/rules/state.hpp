#pragma once

#include "common/games/mars/rules/option.hpp"

namespace mars {

using Hand = base::Bounded<CardId, kHandSize>;

// The whole truth, which never leaves the server.
struct State {
  Board board;
  base::Bounded<CardId, kMaxDeckSize> deck;  // its top is its back
  PerSide<Hand> hands;
  Squares critters;  // among the face-down counters
  Draft draft;       // of the side that is being asked

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace mars
