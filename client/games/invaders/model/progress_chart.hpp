#pragma once

#include <vector>

#include "common/games/invaders/rules/view.hpp"

namespace client {

// How a game has gone: where the decks and the plot marker last stood in each turn.
class ProgressChart {
 public:
  struct Mark {
    int turn = 0;  // 1 is the Invader's first, and 0 the set-up
    invaders::PerSide<int> deck;
    int plot = 0;

    friend bool operator==(const Mark&, const Mark&) = default;
  };

  // A view of an earlier turn than the last is a take-back, and undoes what came after it.
  void note(const invaders::View& view) {
    const invaders::Turn& now = view.board.turn;
    const int turn = std::max(0, 2 * now.round - (now.side == invaders::Side::Invader ? 1 : 0));
    while (!marks_.empty() && marks_.back().turn >= turn) marks_.pop_back();
    marks_.push_back({.turn = turn, .deck = view.deck_size, .plot = view.board.plot});
  }

  const std::vector<Mark>& marks() const { return marks_; }

 private:
  std::vector<Mark> marks_;
};

}  // namespace client
