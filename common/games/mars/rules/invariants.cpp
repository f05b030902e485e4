// These also stand between a client and a server's view, so they assume nothing of each other but
// their order.

#include <algorithm>

#include "common/games/mars/rules/movement.hpp"
#include "common/games/mars/rules/rules.hpp"

namespace mars {
namespace {

using Flaw = std::optional<std::string_view>;

Flaw flaw_in_figures(const Position& position) {
  const Field& field = position.field;
  for (const Square square : position.full_squares()) {
    if (position.in(square).count() > kSquareCapacity) return "a square holds too many figures";
  }
  if (!(field.rattled - field.on_board()).empty()) return "a figure off the board is rattled";
  if (!(field.unchosen - field.forces[Side::Martians] - field.forces[Side::Humans]).empty()) {
    return "a civilian is to be chosen";
  }
  if (field.loot_carrier && field.loot_dropped) return "the loot is in two places";
  if (field.zones[Side::Martians].meets(field.zones[Side::Humans])) return "a zone has two masters";
  return std::nullopt;
}

Flaw flaw_in_counters(const Content& content, const Counters& counters) {
  int hidden = 0;
  for (const Side side : kSides) {
    const int left = content.counters[side] - counters.revealed[side];
    if (left < 0 || counters.face_up[side].meets(counters.face_down)) return "a counter is extra";
    hidden += left;
  }
  return counters.face_down.count() > hidden ? Flaw("a counter is extra") : std::nullopt;
}

Flaw flaw_in_cards(const Position& position, const View& view) {
  const Field& field = position.field;
  const Content& content = position.content;
  for (const Row& row : field.rows) {
    if (row.cards < 1 || row.cards > kLongestRow ||
        !is_laid_in_rows(position.effect_of(row.card, row.side))) {
      return "a row is impossible";
    }
  }
  for (const Marker& marker : field.markers) {
    if (!std::holds_alternative<Creature>(position.effect_of(marker.card, Side::Martians))) {
      return "a marker is impossible";
    }
  }
  int holdable = 0;
  for (const CardId card : content.card_ids()) {
    const int unseen = copies_unseen(content, field, card);
    const auto held = std::ranges::count(view.hand, card);
    if (held > unseen || (held > 0 && content[card].is_event)) return "a card is extra";
    holdable += content[card].is_event ? 0 : unseen;
  }
  const auto [martians, humans] = field.hand_sizes.values;
  if (std::max(martians, humans) > kHandSize || martians + humans > holdable ||
      view.hand.size() != (view.viewer ? field.hand_sizes[view.viewer->side] : 0U)) {
    return "a hand is of the wrong size";
  }
  return std::nullopt;
}

Flaw flaw_in_work(const Position& position) {
  const Flow& flow = position.flow;
  if (flow.duel &&
      (!position.is_on_board(flow.duel->attacker) ||
       !position.enemies_with(flow.duel->attacker).contains(flow.duel->defender)) &&
      !flow.volley) {
    return "a fight is between figures that are apart";
  }
  if (flow.volley && (!position.gun_of(flow.volley->shooter, flow.volley->weapon) ||
                      (flow.duel && flow.duel->attacker != flow.volley->shooter))) {
    return "a shot has no gun";
  }
  if (flow.asking.has_value() == flow.result.has_value())
    return "nobody is asked, and nobody has won";
  return std::nullopt;
}

bool has_its_subject(const Position& position, Ask ask) {
  const Flow& flow = position.flow;
  switch (ask.prompt) {
    case Prompt::Arrange:
    case Prompt::Orient:
    case Prompt::Recall:
    case Prompt::Discard: return true;
    case Prompt::Divide: return position.field.setup.teams[ask.player.side];
    case Prompt::ChooseHero: return !position.field.unchosen.empty();
    case Prompt::Deploy: return next_to_deploy(position).has_value();
    case Prompt::Authority: return !claimants(position, ask.player.side).empty();
    case Prompt::Turn: return flow.turn.is_open && flow.orders.empty();
    case Prompt::Orders: return !flow.orders.empty();
    case Prompt::Act: return flow.activation && position.is_on_board(flow.activation->figure);
    case Prompt::Tinker: return flow.walk.has_value();
    case Prompt::Attack: return flow.charger.has_value();
    case Prompt::SecondShot: return flow.volley && flow.volley->first_target;
    case Prompt::Shield:
    case Prompt::Boost:
    case Prompt::Defend: return flow.duel.has_value();
    default: return false;
  }
}

Flaw flaw_in_question(const Position& position, const View& view) {
  const std::optional<Ask>& asking = position.flow.asking;
  if (asking && !has_its_subject(position, *asking)) return "a question is about nothing";
  if (!view.is_asked()) return view.draft.empty() ? std::nullopt : Flaw("a draft is unasked for");
  Draft steps;
  for (const Option step : view.draft) {
    const bool is_offered = decision(position, view.hand, steps).options.contains(step);
    steps.push_back(step);
    if (!is_offered || step == Option::Kind::Back || steps.full() || !next_step(position, steps)) {
      return "a draft is impossible";
    }
  }
  const Options options = decision(position, view.hand, steps).options;
  return options.size() > (steps.empty() ? 0U : 1U) ? std::nullopt
                                                    : Flaw("a question has no answer");
}

}  // namespace

Flaw broken_invariant(const Content& content, const View& view) {
  const Position position(content, view.board);
  Flaw flaw = flaw_in_figures(position);
  if (!flaw) flaw = flaw_in_counters(content, position.field.counters);
  if (!flaw) flaw = flaw_in_cards(position, view);
  if (!flaw) flaw = flaw_in_work(position);
  return flaw ? flaw : flaw_in_question(position, view);
}

Flaw broken_invariant(const Content& content, const State& state) {
  const Field& field = state.board.field;
  for (const CardId card : content.card_ids()) {
    auto hidden = std::ranges::count(state.deck, card);
    for (const Hand& hand : state.hands) hidden += std::ranges::count(hand, card);
    if (hidden != copies_unseen(content, field, card)) return "cards are not conserved";
  }
  for (const Side side : kSides) {
    if (state.hands[side].size() != field.hand_sizes[side]) return "a hand is of the wrong size";
  }
  if (!(state.critters - field.counters.face_down).empty()) return "a critter has no counter";
  const std::optional<Ask>& asking = state.board.flow.asking;
  return broken_invariant(content,
                          view_of(state, asking ? std::optional(asking->player) : std::nullopt));
}

}  // namespace mars
