#include "common/games/mars/rules/view.hpp"

namespace mars {

View view_of(const State& state, std::optional<Player> viewer) {
  View view{.board = state.board, .viewer = viewer};
  if (viewer) view.hand = state.hands[viewer->side];
  if (view.is_asked()) view.draft = state.draft;
  return view;
}

int copies_unseen(const Content& content, const Field& field, CardId card) {
  int unseen = content[card].copies - field.discards[card];
  for (const Row& row : field.rows) unseen -= row.card == card ? row.cards : 0;
  return unseen;
}

int deck_size(const Content& content, const Field& field) {
  int size = -field.hand_sizes[Side::Martians] - field.hand_sizes[Side::Humans];
  for (const CardId card : content.card_ids()) size += copies_unseen(content, field, card);
  return size;
}

Squares deal_critters(const Content& content, const Counters& counters, game::Random& random) {
  const auto left_of = [&](Side side) {
    return static_cast<std::size_t>(content.counters[side] - counters.revealed[side]);
  };
  std::size_t critters = left_of(Side::Martians);
  std::size_t all = critters + left_of(Side::Humans);
  return counters.face_down.where([&](Square /*square*/) {
    const bool is_critter = random.below(all--) < critters;
    critters -= is_critter ? 1 : 0;
    return is_critter;
  });
}

State sample(const Content& content, const View& view, game::Random& random) {
  const Field& field = view.board.field;
  State state{.board = view.board,
              .critters = deal_critters(content, field.counters, random),
              .draft = view.draft};
  decltype(state.deck) events;
  for (const CardId card : content.card_ids()) {
    const auto copies = copies_unseen(content, field, card) - std::ranges::count(view.hand, card);
    for (int copy = 0; copy < copies; ++copy) {
      (content[card].is_event ? events : state.deck).push_back(card);
    }
  }
  random.shuffle(state.deck);
  for (const Side side : kSides) {
    Hand& hand = state.hands[side];
    if (side == view.side()) hand = view.hand;
    while (hand.size() < field.hand_sizes[side]) hand.push_back(state.deck.pop_back());
  }
  for (const CardId card : events) state.deck.push_back(card);  // which are never held
  random.shuffle(state.deck);
  return state;
}

}  // namespace mars
