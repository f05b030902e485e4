#include "common/games/invaders/rules/census.hpp"
#include "common/games/invaders/rules/position.hpp"
#include "common/games/invaders/rules/rules.hpp"

namespace invaders {
namespace {

using Broken = std::optional<std::string_view>;

// A state does not hold the lists, so only their sizes and the pool can be checked.
bool fits_built_decks(const CardSet& set, const State& state, const Census& left_in_pool) {
  const auto fits_pool = [&](CardId id) {
    return set[id].is_hero() ? left_in_pool[id] == 0 : left_in_pool[id] >= 0;
  };
  const auto has_its_size = [&](Side side) {
    return cards_owned(set, state, side).size() == state.board.built_size;
  };
  return std::ranges::all_of(set.ids(), fits_pool) && std::ranges::all_of(kSides, has_its_size);
}

Broken check_cards(const CardSet& set, const State& state) {
  Census missing = hidden_cards(set, state.board);
  for (const CardId hero : state.heroes) --missing[hero];
  for (const Side side : kSides) {
    for (const CardId card : state.decks[side]) --missing[card];
    for (const CardId card : state.hands[side]) --missing[card];
    const auto is_own = [&](CardId card) { return set[card].deck == deck_of(side); };
    for (const Pile* pile : {&state.decks[side], &state.hands[side], &state.board.discards[side]}) {
      if (!std::ranges::all_of(*pile, is_own)) return "a card is in another deck's pile";
    }
  }
  const bool adds_up =
      state.board.has_built_decks() ? fits_built_decks(set, state, missing) : missing == Census{};
  return adds_up ? Broken() : "a card was lost or duplicated";
}

Broken check_pieces(const Position& position) {
  const Board& board = position.board;
  PerSide<PerZone<int>> columns;
  int heroes = board.next_hero ? 1 : 0;
  PieceId previous = kNoPiece;
  for (const Piece& piece : board.pieces) {
    const Card& card = position.card(piece);
    if (!card.power || card.side() != piece.side) return "a card is in play that cannot be";
    if (++columns[piece.side][piece.zone] > kSlotsPerColumn) return "a column holds five cards";
    if (piece.turned && !card.is_hero()) return "a card other than the hero is turned";
    if (piece.tokens < 0) return "a card has fewer than no tokens";
    if (std::exchange(previous, piece.id) >= piece.id) return "cards in play are out of order";
    if (card.is_hero()) ++heroes;
  }
  if (heroes > 1 || (heroes == 0 && !board.ending)) return "there is not exactly one hero";
  return std::nullopt;
}

Broken check_progress(const Position& position, const State& state) {
  const Board& board = state.board;
  if (board.plot < 0 || board.plot > kPlotTop) return "the plot marker is off the track";
  for (const Zone zone : kZones) {
    if (board.damage[zone] < 0 || position.zone_power(zone) < 0) return "a zone's power is wrong";
  }
  if (board.asking.has_value() == board.ending.has_value()) {
    return "a side is asked exactly when the game is not over, and that fails";
  }
  if (board.asking && position.ending()) return "a side has won, yet the game goes on";
  if (state.draft && !board.asking) return "there is a draft, yet nobody is asked";
  if (board.asking && board.asking->prompt == Prompt::Main && !board.pending.empty()) {
    return "the main phase goes on over unfinished work";
  }
  return std::nullopt;
}

}  // namespace

Broken broken_invariant(const CardSet& set, const State& state) {
  const Position position{.set = set, .board = state.board};
  if (const Broken broken = check_cards(set, state)) return broken;
  if (const Broken broken = check_pieces(position)) return broken;
  return check_progress(position, state);
}

}  // namespace invaders
