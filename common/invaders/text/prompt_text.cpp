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

std::string action_name(const CardSet& set, const Board& board, Option action) {
  if (action.kind() == Kind::Play) return set[action.card()].label;
  if (action.kind() == Kind::Strategy) return std::string(kStrategyLabels[action.strategy()]);
  const Piece* piece = action.kind() == Kind::Use ? board.find(action.piece()) : nullptr;
  return piece ? set[piece->card].label : "The plot action";
}

// The action being drafted, or else the card that is resolving.
std::string subject(const CardSet& set, const View& view) {
  if (view.draft) return action_name(set, view.board, view.draft->action);
  const std::optional<CardId> card = card_in_question(view);
  return card ? set[*card].label : "the strategy";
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
  if (board.pending.size() > 1) {
    const auto* answered = std::get_if<Announced>(&board.pending[board.pending.size() - 2]);
    if (answered) text += " against " + set[answered->card].label;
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
  std::string_view how;
  if (offered(Kind::Play)) how = " Prevent it with a lit card?";
  if (offered(Kind::SpendToken)) {
    how = draw ? " Pass to draw, or spend a token from the lit card to draw one less."
               : " Click a lit card to spare your deck, or pass.";
  }
  return format("You are about to {} {}.{}", draw ? "draw" : "drain", briefing.remaining, how);
}

// The ability that the draft uses, if it uses one.
const Ability* drafted_ability(const CardSet& set, const View& view) {
  if (!view.draft || !view.draft->ability) return nullptr;
  return &set[*card_in_question(view)].ability(*view.draft->ability);
}

// What a draft will cost that its steps do not show.
std::string hidden_price(const CardSet& set, const View& view) {
  if (!view.draft) return "";
  const Option action = view.draft->action;
  if (action == Option::activate(Strategy::Pods)) return " This ends your main phase.";
  const Ability* ability = drafted_ability(set, view);
  if (ability && ability->sacrifice) return format(" {} is sacrificed.", subject(set, view));
  int drain = ability ? ability->cost.drain : 0;
  if (action.kind() == Kind::Play) drain = set[action.card()].cost.drain;
  if (view.draft->discount == Discount::Drain) --drain;
  return drain > 0 ? format(" You drain {}.", drain) : "";
}

std::string confirm_question(const CardSet& set, const View& view) {
  const Option action = view.draft->action;
  if (action == Kind::PlotDraw) return "Draw a card, and move the plot marker down one?";
  return format("{} {}?{}", action.kind() == Kind::Play ? "Play" : "Use", subject(set, view),
                lacks_target(set, view));
}

std::string pay_question(const CardSet& set, const View& view, const Briefing& briefing) {
  const Option first = briefing.offers.front().option;
  if (first == Kind::Confirm) return confirm_question(set, view);
  if (first == Kind::DiscountDiscard || first == Kind::DiscountDrain) {
    return format("Only the plot action can pay for {}.{}", subject(set, view),
                  lacks_target(set, view));
  }
  return format("Discard {} to pay for {}.{}",
                counted(briefing.remaining, view.draft->discards.empty() ? "card" : "more card"),
                subject(set, view), lacks_target(set, view));
}

std::string bare_question(const CardSet& set, const View& view, const Briefing& briefing) {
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
  return bare_question(set, view, briefing) + hidden_price(set, view);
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

std::string advice_text(const CardSet& set, const View& view, Option option) {
  const std::string text = option_text(set, view, option);
  const std::string lowered = base::lower_case(text.substr(0, 1)) + text.substr(1);
  switch (option.kind()) {
    case Kind::Zone:
    case Kind::Target: return "choose " + text;
    case Kind::Ability: return format("choose \"{}\"", text);
    case Kind::PlotDraw:
    case Kind::DiscountDiscard:
    case Kind::DiscountDrain: return "take the " + lowered;
    case Kind::Back: return "go back";
    default: return lowered;
  }
}

std::string obstacle_text(const CardSet& set, const View& view, const Barred& barred) {
  const Option action = barred.action;
  const std::string it = action_name(set, view.board, action);
  switch (barred.obstacle) {
    case Obstacle::TooFewCards: return format("You hold too few other cards to pay for {}.", it);
    case Obstacle::DeckTooShort: return format("Your deck is too short to pay for {}.", it);
    case Obstacle::NoRoom: return format("No zone has a slot that {} may take.", it);
    case Obstacle::WrongMoment:
      return view.board.asking->prompt == Prompt::Main
                 ? format("{} is a response. You are asked when it can be used.", it)
                 : format("{} is no answer to this.", it);
    case Obstacle::AlreadyUsed:
      return format("{} has been used {}.", it,
                    action.kind() == Kind::Strategy ? "in this game" : "this turn");
    case Obstacle::Turned:
      return format("{} is turned, and cannot be sacrificed for its ability.", it);
    case Obstacle::NoTokens: return format("{} has no token to spend.", it);
    case Obstacle::NowhereToMove: return format("{}: there is nowhere to move to.", it);
    case Obstacle::AttackCalledOff: return format("{}: there is no attack this turn.", it);
  }
  std::unreachable();
}

}  // namespace invaders
