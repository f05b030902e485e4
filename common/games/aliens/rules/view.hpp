#pragma once

#include "common/game/random.hpp"
#include "common/games/aliens/content/content.hpp"
#include "common/games/aliens/rules/state.hpp"

namespace aliens {

// Every player and spectator knows the same (A2.7): all but the order of cards and blips' values.
struct View {
  Board board;
  game::Viewer viewer;

  bool is_asked() const { return board.flow.asking && board.flow.asking->task.seat == viewer; }

  friend bool operator==(const View&, const View&) = default;
};

// A state that fits the board, with all that is hidden dealt at random.
State sample(const Content& content, const Board& board, game::Random& random);

}  // namespace aliens
