#include "common/games/invaders/rules/following.hpp"

namespace invaders {
namespace {

using enum SeenEvent::Kind;

void put_on(auto& pile, CardId card) {
  if (!pile.full()) pile.push_back(card);
}

void change(int& count, int by) { count = std::clamp(count + by, 0, int{kMaxDeckSize}); }

std::int16_t within(int number, int min, int max) {
  return static_cast<std::int16_t>(std::clamp(number, min, max));
}

std::optional<Announced> take_announced(Board& board) {
  while (!board.pending.empty()) {
    const Frame frame = board.pending.pop_back();
    if (const auto* announced = std::get_if<Announced>(&frame)) return *announced;
  }
  return std::nullopt;
}

bool discard_announced(Board& board) {
  const std::optional<Announced> spent = take_announced(board);
  if (spent) put_on(board.discards[spent->side], spent->card);
  return spent.has_value();
}

void take_from_hand(View& view, Side side, CardId card) {
  change(view.hand_size[side], -1);
  if (side == view.viewer) view.hand.remove(card);
}

void enter(const Card& card, Board& board, const SeenEvent& event) {
  if (!card.power || !event.zone || !board.has_room(card.side(), *event.zone) ||
      board.find(event.piece) != nullptr) {
    return;
  }
  if (card.is_hero()) {
    board.next_hero.reset();
  } else {
    take_announced(board);
  }
  board.newest_piece = event.piece;
  board.pieces.push_back({.id = event.piece,
                          .card = *event.card,
                          .side = card.side(),
                          .zone = *event.zone,
                          .turned = card.is_hero() && !board.lost_heroes.empty(),
                          .tokens = static_cast<std::int16_t>(card.tokens)});
}

void follow_piece(const CardSet& set, Board& board, Piece& piece, const SeenEvent& event) {
  switch (event.kind) {
    case Used: piece.used = true; break;
    case Moved:
      if (event.zone && board.has_room(piece.side, *event.zone)) piece.zone = *event.zone;
      break;
    case Destroyed:
    case Sacrificed:
      if (set[piece.card].is_hero()) {
        put_on(board.lost_heroes, piece.card);
      } else {
        put_on(board.discards[piece.side], piece.card);
      }
      board.pieces.erase(&piece);
      break;
    case PowerChanged: piece.power_tokens = within(event.total, INT16_MIN, INT16_MAX); break;
    case TokensChanged: piece.tokens = within(event.total, 0, INT16_MAX); break;
    case HeroReadied: piece.turned = false; break;
    case Snatched: board.turn.snatched = piece.id; break;
    default: break;
  }
}

void follow_card(const CardSet& set, View& view, CardId card, const SeenEvent& event) {
  Board& board = view.board;
  switch (event.kind) {
    case Drew:
      if (event.side == view.viewer) put_on(view.hand, card);
      break;
    case Drained: put_on(board.discards[event.side], card); break;
    case Discarded:
      take_from_hand(view, event.side, card);
      put_on(board.discards[event.side], card);
      break;
    case Played:
      take_from_hand(view, event.side, card);
      if (!board.pending.full()) {
        board.pending.push_back(Announced{.side = event.side, .card = card, .aim = {event.zone}});
      }
      break;
    case Cancelled:
      discard_announced(board);  // the cancel, and then its victim
      discard_announced(board);
      break;
    case Prevented:
      if (!set[card].power) discard_announced(board);
      break;
    case Entered: enter(set[card], board, event); break;
    case HeroRevealed: board.next_hero = card; break;
    default: break;
  }
}

void begin_turn(Board& board, const SeenEvent& event) {
  board.turn = {
      .side = event.side, .phase = Phase::Main, .round = within(event.total, 0, INT16_MAX)};
  for (Piece& piece : board.pieces) piece.used = piece.used && piece.side != event.side;
}

void follow_counts(const CardSet& set, View& view, const SeenEvent& event) {
  Board& board = view.board;
  const Side side = event.side;
  switch (event.kind) {
    case TurnBegan: begin_turn(board, event); break;
    case Drew: change(view.hand_size[side], 1); [[fallthrough]];
    case Drained: change(view.deck_size[side], -1); break;
    case Activated:
      if (event.strategy > Strategy::OpsCentre) board.used[*event.strategy] = true;
      break;
    case PlotActionTaken: board.turn.plot_action_taken = true; break;
    case ZoneChanged:
      if (event.zone) {
        const int printed = set.values.zone_power[*event.zone];
        board.damage[*event.zone] = within(printed - event.total, 0, printed);
      }
      break;
    case OpsChanged: board.ops_tokens = within(event.total, 0, INT16_MAX); break;
    case PlotMoved: board.plot = within(event.total, 0, kPlotTop); break;
    case Recycled:
      for (int left = event.amount; left > 0 && !board.discards[side].empty(); --left) {
        board.discards[side].pop_back();
        change(view.deck_size[side], 1);
      }
      break;
    case HandShuffled:
      change(view.deck_size[side], std::exchange(view.hand_size[side], 0));
      if (side == view.viewer) view.hand = {};
      break;
    case AttackCalledOff: board.attack_called_off = true; break;
    case AttackSkipped: board.attack_called_off = false; break;
    default: break;
  }
}

}  // namespace

View opening_view(const Setup& setup, std::optional<Side> viewer) {
  const int size = setup.deck_size.value_or(kStandardDeckSize);
  return {.board = setup.opening_board(), .deck_size = {{size, size}}, .viewer = viewer};
}

void follow(const CardSet& set, View& view, const SeenEvent& event) {
  view.draft.reset();
  view.own_deck.reset();
  view.board.asking.reset();
  if (begins_afresh(set, event)) discard_spent_cards(view);
  follow_counts(set, view, event);
  if (event.card) follow_card(set, view, *event.card, event);
  if (Piece* piece = view.board.find(event.piece)) follow_piece(set, view.board, *piece, event);
}

bool begins_afresh(const CardSet& set, const SeenEvent& event) {
  switch (event.kind) {
    case Played: return event.card && !set[*event.card].is_response();
    case Activated: return event.strategy != Strategy::Chainmail;
    case TurnBegan:
    case Used:
    case Attacked:
    case AttackSkipped: return true;
    default: return false;
  }
}

void discard_spent_cards(View& view) {
  for (bool more = true; more;) more = discard_announced(view.board);
}

bool comes_in_runs(SeenEvent::Kind kind) {
  return kind == Drew || kind == Drained || kind == Discarded;
}

std::span<const SeenEvent> first_run(std::span<const SeenEvent> events) {
  const SeenEvent& first = events.front();
  if (!comes_in_runs(first.kind)) return events.first(1);
  return {events.begin(), std::ranges::find_if(events, [&](const SeenEvent& event) {
            return event.kind != first.kind || event.side != first.side;
          })};
}

}  // namespace invaders
