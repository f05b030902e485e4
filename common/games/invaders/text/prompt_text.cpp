#include "common/games/invaders/text/prompt_text.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/games/invaders/text/card_text.hpp"
#include "common/games/invaders/text/names.hpp"

namespace invaders {
namespace {

using Kind = Option::Kind;

std::string piece_text(const CardSet& set, const Board& board, PieceId id) {
  const Piece* piece = board.find(id);
  return piece ? fmt::format("{} {}", set[piece->card].label, kInZone[piece->zone]) : tr("A card");
}

std::string action_name(const CardSet& set, const Board& board, Option action) {
  if (action.kind() == Kind::Play) return set[action.card()].label;
  if (action.kind() == Kind::Strategy) return std::string(kStrategyLabels[action.strategy()]);
  const Piece* piece = action.kind() == Kind::Use ? board.find(action.piece()) : nullptr;
  return piece ? set[piece->card].label : tr("The plot action");
}

// The action being drafted, or else the card that is resolving.
std::string subject(const CardSet& set, const View& view) {
  if (view.draft) return action_name(set, view.board, view.draft->action);
  const std::optional<CardId> card = card_in_question(view);
  return card ? set[*card].label : tr("the strategy");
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
std::string lacks_target(const CardSet& set, const View& view) {
  const auto script = script_in_question(set, view);
  if (!script) return "";
  const Aim& aim = view.draft->aim;
  const bool lacks = std::ranges::any_of(set[script->first], [&](const Effect& effect) {
    const bool picks = effect.picks_cards() && effect.cards->chooser == Whose::Own;
    return (picks && aim.targets.empty()) || (effect.needs_chosen_zone() && !aim.zone);
  });
  return lacks ? " " + tr("It has no target!") : "";
}

std::string target_question(const CardSet& set, const View& view, int count) {
  const std::string cards = tr_n("a card", "{} cards", count);
  const auto aimed = script_in_question(set, view);
  if (!aimed) return tr("choose {}", cards);
  const Script& script = set[aimed->first];
  const auto picker = std::ranges::find_if(script, &Effect::picks_cards);
  if (picker == script.end()) return tr("choose {}", cards);
  switch (picker->verb) {
    case Verb::Destroy: return tr("choose {} to destroy", cards);
    case Verb::Sacrifice: return tr("choose {} to sacrifice", cards);
    case Verb::Move: return tr("choose {} to move", cards);
    case Verb::Snatch: return tr("choose {} to fight for you in this attack", cards);
    case Verb::Power:
      return picker->amount > 0 ? tr("choose {} to strengthen", cards)
                                : tr("choose {} to weaken", cards);
    default:
      return picker->amount > 0 ? tr("choose {} to put tokens on", cards)
                                : tr("choose {} to take tokens from", cards);
  }
}

std::string announcement(const CardSet& set, const Board& board) {
  const auto& played = board.top<Announced>();
  std::string what = set[played.card].label;
  std::vector<std::string> targets;
  for (const PieceId id : played.aim.targets) {
    if (const Piece* piece = board.find(id)) targets.push_back(set[piece->card].label);
  }
  if (board.pending.size() > 1) {
    const auto* answered = std::get_if<Announced>(&board.pending[board.pending.size() - 2]);
    if (answered) what = tr("{} against {}", what, set[answered->card].label);
  }
  // Translators: a card, and its targets.
  if (!targets.empty()) what = tr("{} on {}", what, base::every_one_of(targets));
  if (played.aim.zone) what += fmt::format(" {}", kInZone[*played.aim.zone]);
  return base::capitalised(tr("{} plays {}.", kSideNames[played.side], what));
}

std::string prevent_question(const View& view, const Briefing& briefing) {
  const auto offered = [&](Kind kind) {
    return std::ranges::any_of(briefing.offers,
                               [&](const Offer& offer) { return offer.option.kind() == kind; });
  };
  const bool draw = view.board.top<Taking>().kind == Taking::Kind::Draw;
  const std::string threat = draw ? tr("You are about to draw {}.", briefing.remaining)
                                  : tr("You are about to drain {}.", briefing.remaining);
  if (offered(Kind::SpendToken)) {
    return threat + " " +
           (draw ? tr("Pick the card with tokens to draw one less?")
                 : tr("Pick the card with tokens to spare one card?"));
  }
  return offered(Kind::Play) ? threat + " " + tr("Prevent it with a card from your hand?") : threat;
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
  if (action == Option::activate(Strategy::Pods)) return " " + tr("This ends your main phase.");
  const Ability* ability = drafted_ability(set, view);
  if (ability && ability->sacrifice) return " " + tr("{} is sacrificed.", subject(set, view));
  int drain = ability ? ability->cost.drain : 0;
  if (action.kind() == Kind::Play) drain = set[action.card()].cost.drain;
  if (view.draft->discount == Discount::Drain) --drain;
  return drain > 0 ? " " + tr("You drain {}.", drain) : "";
}

std::string confirm_question(const CardSet& set, const View& view) {
  const Option action = view.draft->action;
  if (action == Kind::PlotDraw) return tr("Draw a card, and move the plot marker down one?");
  const std::string it = subject(set, view);
  return (action.kind() == Kind::Play ? tr("Play {}?", it) : tr("Use {}?", it)) +
         lacks_target(set, view);
}

std::string pay_question(const CardSet& set, const View& view, const Briefing& briefing) {
  const Option first = briefing.offers.front().option;
  if (first == Kind::Confirm) return confirm_question(set, view);
  const std::string it = subject(set, view);
  std::string question = tr_n("Discard {} card to pay for {}.", "Discard {} cards to pay for {}.",
                              briefing.remaining, it);
  if (first == Kind::DiscountDiscard || first == Kind::DiscountDrain) {
    question = tr("Only the plot action can pay for {}.", it);
  } else if (!view.draft->discards.empty()) {
    question = tr_n("Discard {} more card to pay for {}.", "Discard {} more cards to pay for {}.",
                    briefing.remaining, it);
  }
  return question + lacks_target(set, view);
}

std::string bare_question(const CardSet& set, const View& view, const Briefing& briefing) {
  const std::string it = subject(set, view);
  switch (briefing.prompt) {
    case Prompt::Main:
      return tr("Your turn. Play a card, use one in play or a strategy, or end the turn.");
    case Prompt::Cancel:
      return announcement(set, view.board) +
             (briefing.offers.size() > 1 ? " " + tr("Cancel it?") : "");
    case Prompt::Prevent: return prevent_question(view, briefing);
    case Prompt::Chainmail: return tr("{} would destroy your hero. Use Chainmail, or pass.", it);
    case Prompt::PlaceHero: return tr("Choose a zone for your hero, the {}.", it);
    case Prompt::MakeRoom:
      return tr("The column is full. Sacrifice a card to make room for {}.", it);
    case Prompt::Discard:
      return tr_n("{1} makes you discard {0} card.", "{1} makes you discard {0} cards.",
                  briefing.remaining, it);
    case Prompt::Ability: return tr("Which ability of {}?", it);
    case Prompt::Deploy:
    case Prompt::Zone: return tr("Choose a zone for {}.", it);
    case Prompt::Target:
      return tr("{}: {}", it, target_question(set, view, briefing.remaining)) + ".";
    case Prompt::Destination: return tr("{}: choose the zone to move to.", it);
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
  if (!view.board.asking) return tr("The game is over.");
  const std::string side = base::capitalised(std::string(kSideNames[view.board.asking->side]));
  switch (view.board.asking->prompt) {
    case Prompt::Main: return tr("{} is taking its turn…", side);
    case Prompt::Cancel: return announcement(set, view.board) + " " + tr("{} may respond…", side);
    case Prompt::Prevent: return tr("{} may spare its deck…", side);
    case Prompt::Chainmail: return tr("{} may save its hero…", side);
    case Prompt::PlaceHero: return tr("{} is placing a hero…", side);
    case Prompt::MakeRoom: return tr("{} is making room…", side);
    case Prompt::Discard: return tr("{} is discarding…", side);
    default: return tr("{} is choosing for {}…", side, subject(set, view));
  }
}

std::string option_text(const CardSet& set, const View& view, Option option) {
  switch (option.kind()) {
    case Kind::Pass: return tr("Pass");
    case Kind::EndTurn: return tr("End the turn");
    case Kind::Play: return tr("Play {}", set[option.card()].label);
    case Kind::Use: return tr("Use {}", piece_text(set, view.board, option.piece()));
    case Kind::Strategy: return tr("Use {}", kStrategyLabels[option.strategy()]);
    case Kind::PlotDraw: return tr("Plot action: draw a card");
    case Kind::SpendToken:
      return tr("Spend a token from {}", piece_text(set, view.board, option.piece()));
    case Kind::Ability: {
      const Card& card = set[*card_in_question(view)];
      return ability_text(set, card.ability(option.ability()), card.side()).joined();
    }
    case Kind::Zone: return std::string(kZoneNames[option.zone()]);
    case Kind::Target: return piece_text(set, view.board, option.piece());
    case Kind::Discard: return tr("Discard {}", set[option.card()].label);
    case Kind::DiscountDiscard: return tr("Plot action: discard one less");
    case Kind::DiscountDrain: return tr("Plot action: drain one less");
    case Kind::Confirm: return tr("Confirm");
    case Kind::Back: return tr("Back");
  }
  std::unreachable();
}

std::string forecast_text(const Offer& offer, int drain_now) {
  if (offer.loses) return tr("This loses the game.");
  if (!offer.attack_drain || *offer.attack_drain == drain_now) return "";
  return tr("The next attack would drain {} instead of {}.", *offer.attack_drain, drain_now);
}

std::string power_text(const Card& card, const Piece& piece, int power) {
  if (piece.turned) {
    return tr("A turned hero adds nothing to the defence until Mankind's next turn.");
  }
  if (power == *card.power && piece.power_tokens == 0) return "";
  const int from_text = power - *card.power - piece.power_tokens;
  std::string text = tr("Power {}: {} printed", power, *card.power);
  if (piece.power_tokens != 0)
    text += ", " + tr("{} from tokens", signed_number(piece.power_tokens));
  if (from_text != 0) text += ", " + tr("{} from card text", signed_number(from_text));
  return text + ".";
}

std::string obstacle_text(const CardSet& set, const View& view, const Barred& barred) {
  const Option action = barred.action;
  const std::string it = action_name(set, view.board, action);
  switch (barred.obstacle) {
    case Obstacle::TooFewCards: return tr("You hold too few other cards to pay for {}.", it);
    case Obstacle::DeckTooShort: return tr("Your deck is too short to pay for {}.", it);
    case Obstacle::NoRoom: return tr("No zone has a slot that {} may take.", it);
    case Obstacle::WrongMoment:
      return view.board.asking->prompt == Prompt::Main
                 ? tr("{} is a response. You are asked when it can be used.", it)
                 : tr("{} is no answer to this.", it);
    case Obstacle::AlreadyUsed:
      return action.kind() == Kind::Strategy ? tr("{} has been used in this game.", it)
                                             : tr("{} has been used this turn.", it);
    case Obstacle::Turned: return tr("{} is turned, and cannot be sacrificed for its ability.", it);
    case Obstacle::NoTokens: return tr("{} has no token to spend.", it);
    case Obstacle::NowhereToMove: return tr("{}: there is nowhere to move to.", it);
    case Obstacle::AttackCalledOff: return tr("{}: there is no attack this turn.", it);
  }
  std::unreachable();
}

}  // namespace invaders
