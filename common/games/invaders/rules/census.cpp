#include "common/games/invaders/rules/census.hpp"

namespace invaders {

Census hidden_cards(const CardSet& set, const Board& board) {
  Census hidden;
  for (const CardId id : set.ids()) hidden[id] = possible_copies(set[id], board);
  for (const Pile& pile : board.discards) {
    for (const CardId card : pile) --hidden[card];
  }
  for (const Piece& piece : board.pieces) --hidden[piece.card];
  for (const CardId hero : board.lost_heroes) --hidden[hero];
  if (board.next_hero) --hidden[*board.next_hero];
  for (const Frame& frame : board.pending) {
    if (const auto* announced = std::get_if<Announced>(&frame)) --hidden[announced->card];
  }
  return hidden;
}

DeckList cards_owned(const CardSet& set, const State& state, Side side) {
  DeckList owned;
  const auto add = [&](CardId card) {
    if (set[card].deck == deck_of(side)) owned.add(card);
  };
  for (const Pile* pile : {&state.decks[side], &state.hands[side], &state.board.discards[side]}) {
    std::ranges::for_each(*pile, add);
  }
  std::ranges::for_each(state.board.pieces, add, &Piece::card);
  for (const Frame& frame : state.board.pending) {
    if (const auto* announced = std::get_if<Announced>(&frame)) add(announced->card);
  }
  return owned;
}

}  // namespace invaders
