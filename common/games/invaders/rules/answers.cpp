#include "common/games/invaders/rules/aiming.hpp"
#include "common/games/invaders/rules/drafting.hpp"
#include "common/games/invaders/rules/flow.hpp"

namespace invaders {
namespace {

using Kind = Option::Kind;
using EventKind = SeenEvent::Kind;

void count_action(const Referee& referee) {
  if (++referee.board().actions == kMaxActions) referee.end(Ending::TooManyActions);
}

void report_target(const Referee& referee, PieceId target) {
  referee.report(EventKind::Targeted, *referee.board().find(target));
}

void take_plot_action(const Referee& referee) {
  referee.board().turn.plot_action_taken = true;
  referee.report({.kind = EventKind::PlotActionTaken, .side = Side::Invader});
  referee.move_plot(-1);
}

void mark_activated(const Referee& referee, Side side, Strategy strategy) {
  referee.report({.kind = EventKind::Activated, .side = side, .strategy = strategy});
  if (strategy == Strategy::OpsCentre) {
    referee.add_ops_tokens(-1);
  } else {
    referee.board().used[strategy] = true;
  }
}

void announce_card(const Referee& referee, Ask ask, const Draft& draft) {
  const CardId card = draft.action.card();
  // A card is answered once. If that cancel is cancelled, the card goes ahead (I6.11).
  if (ask.prompt == Prompt::Cancel) {
    referee.board().top<Announced>().stage = Announced::Stage::Settled;
  }
  referee.report(
      {.kind = EventKind::Played, .side = ask.side, .card = card, .zone = draft.aim.zone});
  if (!referee.board().pending.full()) referee.state.hands[ask.side].remove(card);
  referee.push(Announced{.side = ask.side, .card = card, .aim = draft.aim});
}

void pay_for_ability(const Referee& referee, const Draft& draft) {
  Piece& piece = *referee.board().find(draft.action.piece());
  const Ability& ability = referee.set[piece.card].ability(*draft.ability);
  if (ability.tokens > 0) referee.add_tokens(piece, -ability.tokens);
  if (ability.sacrifice) referee.leave(piece.id, EventKind::Sacrificed);
}

// The draft's last step makes it public and pays for it, in the order of I6.3.
void commit(const Referee& referee, const Draft& draft) {
  // Read first, since paying may take the card out of play.
  const Source source = source_of(referee.position(), draft);
  const std::optional<ScriptId> script = script_of(referee.position(), draft);
  const Cost cost = cost_of(referee.position(), draft);
  const Ask ask = *std::exchange(referee.board().asking, std::nullopt);
  const Kind kind = draft.action.kind();
  if (kind == Kind::Play) {
    announce_card(referee, ask, draft);
  } else if (kind == Kind::Use) {
    Piece& piece = *referee.board().find(draft.action.piece());
    piece.used = true;
    referee.report(EventKind::Used, piece);
  } else if (kind == Kind::Strategy) {
    mark_activated(referee, ask.side, draft.action.strategy());
  }
  for (const PieceId target : draft.aim.targets) report_target(referee, target);
  if (kind == Kind::PlotDraw || draft.discount != Discount::None) take_plot_action(referee);

  for (const CardId card : draft.discards) referee.discard(ask.side, card);
  if (kind == Kind::Use) pay_for_ability(referee, draft);
  if (kind == Kind::PlotDraw) {
    referee.push_taking(Taking::Kind::Draw, ask.side, Whose::Own, 1);
  } else if (kind != Kind::Play) {
    referee.push_script(source, *script, draft.aim);
  }
  referee.push_taking(Taking::Kind::Cost, ask.side, Whose::Own, cost.drain);
  count_action(referee);
}

void continue_draft(const Referee& referee, Option step) {
  State& state = referee.state;
  if (step == Kind::Back) {
    state.draft.reset();
    return;
  }
  add_to_draft(*state.draft, step);
  if (!is_complete(referee.position(), state)) return;

  commit(referee, *state.draft);
  state.draft.reset();
}

void answer_prevent(const Referee& referee, Side side, Option option) {
  auto& taking = referee.board().top<Taking>();
  if (option == Kind::Pass) {
    taking.passed[side] = true;
    return;
  }
  Piece& piece = *referee.board().find(option.piece());
  --taking.amount[side];
  referee.report({.kind = EventKind::Prevented, .side = side, .card = piece.card, .amount = 1});
  referee.add_tokens(piece, -1);
}

void answer_chainmail(const Referee& referee, Option option) {
  const bool activated = option != Kind::Pass;
  if (activated) mark_activated(referee, Side::Mankind, Strategy::Chainmail);
  referee.board().top<Resolving>().chainmail =
      activated ? Resolving::Chainmail::Active : Resolving::Chainmail::Declined;
}

// I6.6. The new card enters at once, so that a hero's successor cannot take its slot.
void make_room(const Referee& referee, PieceId victim) {
  referee.leave(victim, EventKind::Sacrificed);
  const auto entering = std::get<Announced>(referee.board().pending.pop_back());
  referee.enter(entering.card, *entering.aim.zone);
}

// The answers that are public at once.
void answer_openly(const Referee& referee, Ask ask, Option option) {
  Board& board = referee.board();
  switch (ask.prompt) {
    case Prompt::Main:
      board.turn.phase = Phase::Attack;
      count_action(referee);
      break;
    case Prompt::Cancel: board.top<Announced>().stage = Announced::Stage::Settled; break;
    case Prompt::Prevent: answer_prevent(referee, ask.side, option); break;
    case Prompt::Chainmail: answer_chainmail(referee, option); break;
    case Prompt::PlaceHero:
      referee.enter(*std::exchange(board.next_hero, std::nullopt), option.zone());
      break;
    case Prompt::MakeRoom: make_room(referee, option.piece()); break;
    case Prompt::Discard:
      --board.top<Discarding>().left;
      referee.discard(ask.side, option.card());
      break;
    case Prompt::Target: report_target(referee, option.piece()); [[fallthrough]];
    case Prompt::Zone:
    case Prompt::Destination: add_to_aim(board.top<Resolving>().aim, option); break;
    case Prompt::Ability:
    case Prompt::Deploy:
    case Prompt::Pay:
    case Prompt::Confirm: base::broken_invariant();  // only ever asked within a draft
  }
}

}  // namespace

void take_answer(const Referee& referee, Option option) {
  State& state = referee.state;
  const Ask ask = *state.board.asking;
  const bool begins_action =
      option.kind() == Kind::Play || (ask.prompt == Prompt::Main && option != Kind::EndTurn);
  if (state.draft) {
    continue_draft(referee, option);
  } else if (begins_action) {
    state.draft = begin_draft(referee.position(), option);
  } else {
    state.board.asking.reset();
    answer_openly(referee, ask, option);
  }
}

}  // namespace invaders
