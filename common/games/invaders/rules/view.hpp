#pragma once

#include <optional>

#include "common/game/random.hpp"
#include "common/games/invaders/cards/card_set.hpp"
#include "common/games/invaders/rules/state.hpp"

namespace invaders {

// Section 2: what one viewer may know. Hidden piles are only counts.
struct View {
  Board board;
  PerSide<int> deck_size;
  PerSide<int> hand_size;
  std::optional<Side> viewer;  // none: a spectator, who has no hand and no draft
  Pile hand;
  std::optional<Pile> own_deck;  // sorted; only of a built deck, whose list its owner alone knows
  std::optional<Draft> draft;

  bool is_asked() const { return board.asking && board.asking->side == viewer; }

  friend bool operator==(const View&, const View&) = default;
};

View view_of(const State& state, std::optional<Side> viewer);

// A state that fits the view, with the unseen cards dealt at random.
State sample(const CardSet& set, const View& view, game::Random& random);

}  // namespace invaders
