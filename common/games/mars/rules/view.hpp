#pragma once

#include "common/game/random.hpp"
#include "common/games/mars/rules/state.hpp"

namespace mars {

// What one player, or a spectator, may know.
struct View {
  Board board;
  std::optional<Player> viewer;
  Hand hand;
  Draft draft;

  bool is_asked() const { return board.flow.asking && board.flow.asking->player == viewer; }
  std::optional<Side> side() const { return viewer ? std::optional(viewer->side) : std::nullopt; }

  friend bool operator==(const View&, const View&) = default;
};

View view_of(const State& state, std::optional<Player> viewer);

// How many copies are neither in the discard pile nor in a row.
int copies_unseen(const Content& content, const Field& field, CardId card);
int deck_size(const Content& content, const Field& field);

// A state that fits the view, with all that is hidden dealt at random.
State sample(const Content& content, const View& view, game::Random& random);

// Deals the face-down counters from those that have not been revealed.
Squares deal_critters(const Content& content, const Counters& counters, game::Random& random);

}  // namespace mars
