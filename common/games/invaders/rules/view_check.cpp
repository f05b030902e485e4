#include "common/games/invaders/rules/view_check.hpp"

#include "common/games/invaders/rules/aiming.hpp"
#include "common/games/invaders/rules/census.hpp"
#include "common/games/invaders/rules/drafting.hpp"
#include "common/games/invaders/rules/rules.hpp"

namespace invaders {
namespace {

using Flaw = std::optional<std::string_view>;
using Kind = Option::Kind;

bool is_asked_in_draft(Prompt prompt) { return prompt >= Prompt::Ability; }

template <class Frame>
bool top_is(const Board& board) {
  return !board.pending.empty() && std::holds_alternative<Frame>(board.pending.back());
}

bool question_fits(const CardSet& set, const Board& board) {
  if (!board.asking) return true;
  if (board.next_hero.has_value() != (board.asking->prompt == Prompt::PlaceHero)) return false;
  switch (board.asking->prompt) {
    case Prompt::Main: return true;
    case Prompt::PlaceHero: return set[*board.next_hero].is_hero();
    case Prompt::Cancel: return top_is<Announced>(board);
    case Prompt::MakeRoom:
      return top_is<Announced>(board) && set[board.top<Announced>().card].power;
    case Prompt::Prevent: return top_is<Taking>(board);
    case Prompt::Discard: return top_is<Discarding>(board);
    case Prompt::Chainmail:
    case Prompt::Zone:
    case Prompt::Target:
    case Prompt::Destination: return top_is<Resolving>(board);
    default: return false;
  }
}

bool has_repeats(const Aim& aim) {
  return std::ranges::any_of(aim.targets,
                             [&](PieceId id) { return std::ranges::count(aim.targets, id) > 1; });
}

bool announcement_fits(const CardSet& set, const Announced& announced, const Frame* below) {
  const Card& card = set[announced.card];
  if (card.side() != announced.side || card.is_hero()) return false;
  if (card.power && !announced.aim.zone) return false;
  if (card.cancels && !std::get_if<Announced>(below)) return false;
  if (card.prevents > 0 && !std::get_if<Taking>(below)) return false;
  return !has_repeats(announced.aim);
}

bool frames_fit(const CardSet& set, const Board& board) {
  const Frame* below = nullptr;
  for (const Frame& frame : board.pending) {
    const auto* announced = std::get_if<Announced>(&frame);
    if (announced && !announcement_fits(set, *announced, below)) return false;
    const auto* resolving = std::get_if<Resolving>(&frame);
    if (resolving && has_repeats(resolving->aim)) return false;
    below = &frame;
  }
  return std::ranges::all_of(board.pieces, [&](const Piece& piece) {
    return piece.id <= board.newest_piece && (!piece.due || set[piece.card].every_turn);
  });
}

bool has_ability(const CardSet& set, const View& view, AbilityIndex index) {
  if (!view.draft || view.draft->action.kind() != Kind::Use) return false;
  const Piece* piece = view.board.find(view.draft->action.piece());
  return piece != nullptr && std::to_underlying(index) < set[piece->card].abilities.size();
}

bool own_deck_fits(const CardSet& set, const View& view) {
  return std::ranges::all_of(view.own_deck.value_or(Pile()), [&](CardId card) {
    return view.viewer && set[card].deck == deck_of(*view.viewer);
  });
}

bool draft_fits(const CardSet& set, const View& view) {
  if (!view.draft) return true;
  const Draft& draft = *view.draft;
  if (!view.is_asked() || (draft.ability && !has_ability(set, view, *draft.ability))) return false;
  const auto is_in_play = [&](PieceId id) { return view.board.find(id) != nullptr; };
  if (has_repeats(draft.aim) || !std::ranges::all_of(draft.aim.targets, is_in_play)) return false;
  Pile hand = view.hand;
  if (!std::ranges::all_of(draft.discards, [&](CardId card) { return hand.remove(card); })) {
    return false;
  }
  const Kind kind = draft.action.kind();
  if (kind == Kind::Play) return hand.contains(draft.action.card());
  if (kind == Kind::Use) return has_ability(set, view, AbilityIndex{});
  return kind == Kind::Strategy || kind == Kind::PlotDraw;
}

// Paying for an action that could never have been begun might not end.
bool draft_can_go_on(const Position& position, const State& state) {
  const Draft& draft = *state.draft;
  const bool is_play = draft.action.kind() == Kind::Play;
  if ((!is_play && state.board.asking->prompt != Prompt::Main) ||
      !all_actions(position, state).contains(draft.action) ||
      obstacle_to(position, state, draft.action)) {
    return false;
  }
  if (draft.ability) {
    const Piece& piece = *state.board.find(draft.action.piece());
    if (obstacle_to(position, state, piece, position.card(piece).ability(*draft.ability))) {
      return false;
    }
  }
  return next_draft_step(position, state).is_open();
}

// The rules take it for granted that they asked the question themselves.
bool can_be_answered(const CardSet& set, const State& state) {
  const Position position{.set = set, .board = state.board};
  if (state.draft) return draft_can_go_on(position, state);
  const auto [side, prompt] = *state.board.asking;
  if (prompt != Prompt::Zone && prompt != Prompt::Target && prompt != Prompt::Destination) {
    return !decision(set, state, side).options.empty();
  }
  const auto& resolving = state.board.top<Resolving>();
  const Decision step =
      next_aim_step(position, resolving.source, set[resolving.script], resolving.aim);
  return step.is_open() && step.prompt == prompt;
}

}  // namespace

Flaw flaw_in(const CardSet& set, const View& view) {
  Census unseen = hidden_cards(set, view.board);
  for (const CardId card : view.hand) --unseen[card];
  if (std::ranges::min(unseen.values) < 0) return "a card has more copies than its deck";
  if (!own_deck_fits(set, view)) return "the viewer's deck holds another's card";
  if (!question_fits(set, view.board)) return "the question does not fit the board";
  if (!frames_fit(set, view.board)) return "unfinished work does not fit the board";
  if (!draft_fits(set, view)) return "the action being chosen is impossible";

  game::FastRandom random(0);
  const State state = sample(set, view, random);
  View again = view_of(state, view.viewer);
  if (!view.own_deck) again.own_deck.reset();  // as with a hand that is shown to spectators
  if (again != view) return "the piles do not add up";
  if (const Flaw broken = broken_invariant(set, state)) return broken;
  if (view.board.asking && !can_be_answered(set, state)) return "the question has no answer";
  return std::nullopt;
}

Flaw flaw_in(const CardSet& set, const View& view, const Briefing& briefing) {
  if (!view.is_asked()) return "it is not this side's";
  const bool fits = view.draft ? is_asked_in_draft(briefing.prompt)
                               : briefing.prompt == view.board.asking->prompt;
  if (!fits) return "the question is not the one in the view";
  if (briefing.offers.empty() || briefing.offers.size() > Options::capacity() ||
      briefing.barred.size() > Options::capacity()) {
    return "there are no options, or too many";
  }
  for (const Offer& offer : briefing.offers) {
    if (offer.option.kind() == Kind::Ability && !has_ability(set, view, offer.option.ability())) {
      return "an ability is offered that the card lacks";
    }
  }
  return std::nullopt;
}

}  // namespace invaders
