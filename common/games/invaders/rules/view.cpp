#include "common/games/invaders/rules/view.hpp"

#include <algorithm>
#include <utility>

#include "common/games/invaders/rules/census.hpp"

namespace invaders {
namespace {

// Narrows what is unseen of a side's pool down to the cards of its deck and unseen hand.
void guess_list(const CardSet& set, const View& view, Side side, Census& unseen,
                game::Random& random) {
  const bool own = side == view.viewer;
  const bool known = own && view.own_deck;
  auto designs =
      set.ids() | std::views::filter([&](CardId id) { return set[id].deck == deck_of(side); });
  int wanted = known ? 0 : view.deck_size[side] + (own ? 0 : view.hand_size[side]);
  wanted = std::min<int>(wanted, kMaxDeckSize);
  int left = 0;
  for (const CardId id : designs) left += std::max(0, unseen[id]);
  for (const CardId id : designs) {
    for (int copies = std::exchange(unseen[id], 0); copies > 0 && wanted > 0; --copies) {
      if (std::cmp_greater_equal(random.below(static_cast<std::size_t>(left--)), wanted)) continue;
      ++unseen[id];
      --wanted;
    }
  }
  if (!known) return;
  for (const CardId card : *view.own_deck) ++unseen[card];
}

}  // namespace

View view_of(const State& state, std::optional<Side> viewer) {
  View view{.board = state.board, .viewer = viewer};
  for (const Side side : kSides) {
    view.deck_size[side] = state.decks[side].count();
    view.hand_size[side] = state.hands[side].count();
  }
  if (viewer) view.hand = state.hands[*viewer];
  if (viewer && state.board.has_built_decks()) {
    std::ranges::sort(view.own_deck.emplace(state.decks[*viewer]));
  }
  if (view.is_asked()) view.draft = state.draft;
  return view;
}

State sample(const CardSet& set, const View& view, game::Random& random) {
  State state{.board = view.board, .draft = view.draft};
  Census unseen = hidden_cards(set, view.board);
  for (const CardId card : view.hand) --unseen[card];
  if (view.board.has_built_decks()) {
    for (const Side side : kSides) guess_list(set, view, side, unseen, random);
  }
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
