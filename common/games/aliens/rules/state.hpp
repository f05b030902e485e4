#pragma once

#include "common/games/aliens/rules/flow.hpp"

namespace aliens {

using Pile = base::Bounded<CardId, kMaxDeck>;  // the top is last

// The board, and what stays on the server.
struct State {
  Board board;
  Pile deck;
  Pile exhausted;
  base::Bounded<TrackerId, kMaxTrackerDeck> tracker;  // the top is last
  base::Bounded<BlipValue, kMaxBlips> pool;
  PerEnemy<BlipValue> values;  // of the blips on the board; blank for all else

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace aliens
