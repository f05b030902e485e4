#include "common/invaders/rules/view.hpp"

#include "common/invaders/rules/census.hpp"

namespace invaders {

View view_of(const State& state, std::optional<Side> viewer) {
  View view{.board = state.board, .viewer = viewer};
  for (const Side side : kSides) {
    view.deck_size[side] = state.decks[side].count();
    view.hand_size[side] = state.hands[side].count();
  }
  if (viewer) view.hand = state.hands[*viewer];
  if (view.is_asked()) view.draft = state.draft;
  return view;
}

State sample(const CardSet& set, const View& view, game::Random& random) {
  State state{.board = view.board, .draft = view.draft};
  Census unseen = hidden_cards(set, view.board);
  for (const CardId card : view.hand) --unseen[card];
  for (const CardId id : set.ids()) {
    for (int copy = 0; copy < unseen[id]; ++copy) {
      if (set[id].is_hero()) {
        state.heroes.push_back(id);
      } else {
        state.decks[set[id].side()].push_back(id);
      }
    }
  }

  random.shuffle(state.heroes);
  for (const Side side : kSides) {
    random.shuffle(state.decks[side]);
    if (side == view.viewer) state.hands[side] = view.hand;
    while (state.hands[side].count() < view.hand_size[side] && !state.decks[side].empty()) {
      state.hands[side].push_back(state.decks[side].pop_back());
    }
  }
  return state;
}

}  // namespace invaders
