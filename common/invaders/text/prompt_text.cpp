#include "common/invaders/text/prompt_text.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/invaders/text/card_text.hpp"
#include "common/invaders/text/names.hpp"

namespace invaders {
namespace {

using base::counted;
using fmt::format;
using Kind = Option::Kind;

std::string piece_text(const CardSet& set, const Board& board, PieceId id) {
  const Piece* piece = board.find(id);
  return piece ? format("{} in {}", set[piece->card].label, kZoneNames[piece->zone]) : "a card";
}

// The card or strategy being drafted, or else the card that is resolving.
std::string subject(const CardSet& set, const View& view) {
  if (const std::optional<CardId> card = card_in_question(view)) return set[*card].label;
  if (!view.draft) return "the strategy";
  const Option action = view.draft->action;
  return std::string(action == Kind::PlotDraw ? "Plot action" : kStrategyLabels[action.strategy()]);
}

// The script that is being aimed or confirmed, and whose it is.
std::optional<std::pair<ScriptId, Side>> script_in_question(const CardSet& set, const View& view) {
  if (!view.draft) {
    const auto& resolving = view.board.top<Resolving>();
    return {{resolving.script, resolving.source.side}};
  }
  const Draft& draft = *view.draft;
  std::optional<ScriptId> script;
  if (draft.action.kind() == Kind::Strategy) script = set.strategies[draft.action.strategy()];
  if (draft.action.kind() == Kind::Play) script = set[draft.action.card()].on_play;
  if (draft.ability) script = set[*card_in_question(view)].ability(*draft.ability).script;
  if (!script) return std::nullopt;
  return {{*script, *view.viewer}};
}

// A warning, where the draft has got past aiming with nothing to aim at.
std::string_view lacks_target(const CardSet& set, const View& view) {
  const auto script = script_in_question(set, view);
  if (!script) return "";
  const Aim& aim = view.draft->aim;
  const bool lacks = std::ranges::any_of(set[script->first], [&](const Effect& effect) {
    const bool picks = effect.picks_cards() && effect.cards->chooser == Whose::Own;
    return (picks && aim.targets.empty()) || (effect.needs_chosen_zone() && !aim.zone);
  });
  return lacks ? " It has no target!" : "";
}

std::string_view purpose_of_target(const CardSet& set, const View& view) {
  const auto script = script_in_question(set, view);
  if (!script) return "";
  const auto picker = std::ranges::find_if(set[script->first], &Effect::picks_cards);
  if (picker == set[script->first].end()) return "";
  switch (picker->verb) {
    case Verb::Destroy: return " to destroy";
    case Verb::Sacrifice: return " to sacrifice";
    case Verb::Move: return " to move";
    case Verb::Snatch: return " to fight for you in this attack";
    case Verb::Power: return picker->amount > 0 ? " to strengthen" : " to weaken";
    default: return picker->amount > 0 ? " to put tokens on" : " to take tokens from";
  }
}

std::string announcement(const CardSet& set, const Board& board) {
  const auto& played = board.top<Announced>();
  std::string text = format("{} plays {}", kSideNames[played.side], set[played.card].label);
  std::vector<std::string> targets;
  for (const PieceId id : played.aim.targets) {
    if (const Piece* piece = board.find(id)) targets.push_back(set[piece->card].label);
  }
  if (!targets.empty()) text += " on " + base::listed(targets, "and");
  if (played.aim.zone) text += format(" in {}", kZoneNames[*played.aim.zone]);
  return base::capitalised(text) + ".";
}

std::string prevent_question(const View& view, const Briefing& briefing) {
  const auto offered = [&](Kind kind) {
    return std::ranges::any_of(briefing.offers,
                               [&](const Offer& offer) { return offer.option.kind() == kind; });
  };
  const bool draw = view.board.top<Taking>().kind == Taking::Kind::Draw;
  std::string_view how = "";
  if (offered(Kind::Play)) how = " Prevent it with a lit card?";
  if (offered(Kind::SpendToken)) how = " Click a lit card to spare your deck, or pass.";
  return format("You are about to {} {}.{}", draw ? "draw" : "drain", briefing.remaining, how);
}

std::string pay_question(const CardSet& set, const View& view, const Briefing& briefing) {
  const Option first = briefing.offers.front().option;
  std::string what =
      format("Discard {} to pay for {}.",
             counted(briefing.remaining, view.draft->discards.empty() ? "card" : "more card"),
             subject(set, view));
  if (first == Kind::Confirm) what = format("Pay for {} from your deck?", subject(set, view));
  if (first == Kind::DiscountDiscard || first == Kind::DiscountDrain) {
    what = format("Only the plot action's discount can pay for {}.", subject(set, view));
  }
  return what + std::string(lacks_target(set, view));
}

std::string confirm_question(const CardSet& set, const View& view) {
  const Option action = view.draft->action;
  if (action == Kind::PlotDraw) return "Draw a card, and move the plot marker down one?";
  return format("{} {}?{}", action.kind() == Kind::Play ? "Play" : "Use", subject(set, view),
                lacks_target(set, view));
}

}  // namespace

std::optional<CardId> card_in_question(const View& view) {
  const Board& board = view.board;
  if (view.draft) {
    const Option action = view.draft->action;
    if (action.kind() == Kind::Play) return action.card();
    if (action.kind() == Kind::Use) return board.find(action.piece())->card;
    return std::nullopt;
  }
  if (board.next_hero) return board.next_hero;
  for (const Frame& frame : board.pending | std::views::reverse) {
    if (const auto* announced = std::get_if<Announced>(&frame)) return announced->card;
    if (const auto* resolving = std::get_if<Resolving>(&frame)) return resolving->source.card;
  }
  return std::nullopt;
}

std::string question_text(const CardSet& set, const View& view, const Briefing& briefing) {
  const std::string it = subject(set, view);
  switch (briefing.prompt) {
    case Prompt::Main:
      return "Your turn. Play a card, use one in play or a strategy, or end the turn.";
    case Prompt::Cancel:
      return announcement(set, view.board) + (briefing.offers.size() > 1 ? " Cancel it?" : "");
    case Prompt::Prevent: return prevent_question(view, briefing);
    case Prompt::Chainmail:
      return format("{} would destroy your hero. Use Chainmail, or pass.", it);
    case Prompt::PlaceHero: return format("Choose a zone for your hero, the {}.", it);
    case Prompt::MakeRoom:
      return format("The column is full. Sacrifice a card to make room for {}.", it);
    case Prompt::Discard:
      return format("{} makes you discard {}.", it, counted(briefing.remaining, "card"));
    case Prompt::Ability: return format("Which ability of {}?", it);
    case Prompt::Deploy:
    case Prompt::Zone: return format("Choose a zone for {}.", it);
    case Prompt::Target:
      return format("{}: choose {}{}.", it,
                    briefing.remaining == 1 ? "a card" : counted(briefing.remaining, "card"),
                    purpose_of_target(set, view));
    case Prompt::Destination: return format("{}: choose the zone to move to.", it);
    case Prompt::Pay: return pay_question(set, view, briefing);
    case Prompt::Confirm: return confirm_question(set, view);
  }
  std::unreachable();
}

std::string waiting_text(const CardSet& set, const View& view) {
  if (!view.board.asking) return "The game is over.";
  const std::string side = base::capitalised(std::string(kSideNames[view.board.asking->side]));
  switch (view.board.asking->prompt) {
    case Prompt::Main: return side + " is taking its turn…";
    case Prompt::Cancel: return format("{} {} may respond…", announcement(set, view.board), side);
    case Prompt::Prevent: return side + " may spare its deck…";
    case Prompt::Chainmail: return side + " may save its hero…";
    case Prompt::PlaceHero: return side + " is placing a hero…";
    case Prompt::MakeRoom: return side + " is making room…";
    case Prompt::Discard: return side + " is discarding…";
    default: return format("{} is choosing for {}…", side, subject(set, view));
  }
}

std::string option_text(const CardSet& set, const View& view, Option option) {
  switch (option.kind()) {
    case Kind::Pass: return "Pass";
    case Kind::EndTurn: return "End the turn";
    case Kind::Play: return "Play " + set[option.card()].label;
    case Kind::Use: return "Use " + piece_text(set, view.board, option.piece());
    case Kind::Strategy: return format("Use {}", kStrategyLabels[option.strategy()]);
    case Kind::PlotDraw: return "Plot action: draw a card";
    case Kind::SpendToken:
      return "Spend a token from " + piece_text(set, view.board, option.piece());
    case Kind::Ability: {
      const Card& card = set[*card_in_question(view)];
      return ability_text(set, card.ability(option.ability()), card.side()).joined();
    }
    case Kind::Zone: return std::string(kZoneNames[option.zone()]);
    case Kind::Target: return piece_text(set, view.board, option.piece());
    case Kind::Discard: return "Discard " + set[option.card()].label;
    case Kind::DiscountDiscard: return "Plot action: discard one less";
    case Kind::DiscountDrain: return "Plot action: drain one less";
    case Kind::Confirm: return "Confirm";
    case Kind::Back: return "Back";
  }
  std::unreachable();
}

std::string obstacle_text(const CardSet& set, const Barred& barred) {
  const Option action = barred.action;
  switch (barred.obstacle) {
    case Obstacle::TooFewCards: return "You hold too few other cards to pay for this.";
    case Obstacle::DeckTooShort: return "Your deck is too short to pay for this.";
    case Obstacle::NoRoom: return "No zone has a slot that this card may take.";
    case Obstacle::WrongMoment: {
      const bool response = action.kind() == Kind::Play
                                ? set[action.card()].is_response()
                                : action == Option::activate(Strategy::Chainmail);
      return response ? "This is a response. You are asked when it can be played."
                      : "Only in your own main phase.";
    }
    case Obstacle::AlreadyUsed:
      return action.kind() == Kind::Strategy ? "Already used in this game."
                                             : "Already used this turn.";
    case Obstacle::Turned: return "A turned hero cannot be sacrificed for its ability.";
    case Obstacle::NoTokens: return "It has no token to spend.";
    case Obstacle::NowhereToMove: return "There is nowhere to move to.";
    case Obstacle::AttackCalledOff: return "There is no attack this turn.";
  }
  std::unreachable();
}

}  // namespace invaders
