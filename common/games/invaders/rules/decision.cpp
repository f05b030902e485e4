#include "common/games/invaders/rules/actions.hpp"
#include "common/games/invaders/rules/aiming.hpp"
#include "common/games/invaders/rules/drafting.hpp"
#include "common/games/invaders/rules/rules.hpp"

namespace invaders {
namespace {

using Kind = Option::Kind;

Decision draft_step(const Position& position, const State& state) {
  Decision step = next_draft_step(position, state);
  step.options.push_back(Kind::Back);
  return step;
}

Decision main_phase(const Position& position, const State& state) {
  Decision main(Prompt::Main);
  offer_open_actions(position, state, main.options);
  main.options.push_back(Kind::EndTurn);
  return main;
}

Decision response_window(const Position& position, const State& state, Ask ask) {
  Decision window(ask.prompt);
  offer_open_actions(position, state, window.options);
  if (ask.prompt == Prompt::Prevent) {
    window.remaining = state.board.top<Taking>().amount[ask.side];
    for (const Piece& piece : state.board.pieces) {
      if (position.may_spare_with(piece) && piece.side == ask.side) {
        window.options.push_back(Option::spend_token(piece.id));
      }
    }
  }
  window.options.push_back(Kind::Pass);
  return window;
}

Decision place_hero(const Position& position) {
  Decision choice(Prompt::PlaceHero);
  for (const Zone zone : kZones) {
    choice.options.push_back_if(position.has_room(Side::Mankind, zone), Option::pick(zone));
  }
  return choice;
}

Decision make_room(const Position& position) {
  const auto& entering = position.board.top<Announced>();
  Decision choice(Prompt::MakeRoom);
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
  Decision choice(Prompt::Discard);
  choice.remaining = std::min<int>(state.board.top<Discarding>().left, hand.count());
  offer_discards(hand, choice.options);
  return choice;
}

}  // namespace

Decision decision(const CardSet& set, const State& state, Side side) {
  const Board& board = state.board;
  if (!board.asking || board.asking->side != side) return Decision(Prompt::Main);
  const Position position{.set = set, .board = board};

  if (state.draft) return draft_step(position, state);
  switch (board.asking->prompt) {
    case Prompt::Main: return main_phase(position, state);
    case Prompt::Cancel:
    case Prompt::Prevent:
    case Prompt::Chainmail: return response_window(position, state, *board.asking);
    case Prompt::PlaceHero: return place_hero(position);
    case Prompt::MakeRoom: return make_room(position);
    case Prompt::Discard: return forced_discard(state, side);
    default: {
      const auto& resolving = board.top<Resolving>();
      return next_aim_step(position, resolving.source, set[resolving.script], resolving.aim);
    }
  }
}

}  // namespace invaders
