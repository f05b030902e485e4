#include "common/invaders/rules/census.hpp"

namespace invaders {

Census hidden_cards(const CardSet& set, const Board& board) {
  Census hidden;
  for (const CardId id : set.ids()) hidden[id] = set[id].copies;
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

}  // namespace invaders
