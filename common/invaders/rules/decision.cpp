#include "common/invaders/rules/actions.hpp"
#include "common/invaders/rules/aiming.hpp"
#include "common/invaders/rules/drafting.hpp"
#include "common/invaders/rules/rules.hpp"

namespace invaders {
namespace {

using Kind = Option::Kind;

Options open_actions(const Position& position, const State& state) {
  Options open;
  for (const Option action : all_actions(position, state)) {
    if (!obstacle_to(position, state, action)) open.push_back(action);
  }
  return open;
}

Decision response_window(const Position& position, const State& state, Ask ask) {
  Decision window{.prompt = ask.prompt, .options = open_actions(position, state)};
  if (ask.prompt == Prompt::Prevent) {
    window.remaining = state.board.top<Taking>().amount[ask.side];
    for (const Piece& piece : state.board.pieces) {
      if (piece.side == ask.side && position.may_spare_with(piece)) {
        window.options.push_back(Option::spend_token(piece.id));
      }
    }
  }
  window.options.push_back(Kind::Pass);
  return window;
}

Decision place_hero(const Board& board) {
  Decision choice{.prompt = Prompt::PlaceHero};
  for (const Zone zone : kZones) {
    if (board.has_room(Side::Mankind, zone)) choice.options.push_back(Option::pick(zone));
  }
  return choice;
}

Decision make_room(const Position& position) {
  const auto& entering = position.board.top<Announced>();
  Decision choice{.prompt = Prompt::MakeRoom};
  for (const Piece& piece : position.board.pieces) {
    if (piece.side == entering.side && piece.zone == entering.aim.zone &&
        position.may_make_room_with(piece)) {
      choice.options.push_back(Option::pick(piece.id));
    }
  }
  return choice;
}

Decision forced_discard(const State& state, Side side) {
  const Pile& hand = state.hands[side];
  return {.prompt = Prompt::Discard,
          .remaining = std::min<int>(state.board.top<Discarding>().left, hand.count()),
          .options = discard_options(hand)};
}

}  // namespace

Decision decision(const CardSet& set, const State& state, Side side) {
  const Board& board = state.board;
  if (!board.asking || board.asking->side != side) return {};
  const Position position{.set = set, .board = board};

  if (state.draft) {
    Decision step = next_draft_step(position, state).value();
    step.options.push_back(Kind::Back);
    return step;
  }
  switch (board.asking->prompt) {
    case Prompt::Main: {
      Decision main{.prompt = Prompt::Main, .options = open_actions(position, state)};
      main.options.push_back(Kind::EndTurn);
      return main;
    }
    case Prompt::Cancel:
    case Prompt::Prevent:
    case Prompt::Chainmail: return response_window(position, state, *board.asking);
    case Prompt::PlaceHero: return place_hero(board);
    case Prompt::MakeRoom: return make_room(position);
    case Prompt::Discard: return forced_discard(state, side);
    default: {
      const auto& resolving = board.top<Resolving>();
      return next_aim_step(position, resolving.source, set[resolving.script], resolving.aim)
          .value()
          .decision;
    }
  }
}

}  // namespace invaders
