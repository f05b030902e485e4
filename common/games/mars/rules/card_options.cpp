#include "common/games/mars/rules/card_options.hpp"

#include "common/base/overloaded.hpp"
#include "common/games/mars/rules/movement.hpp"
#include "common/games/mars/rules/view.hpp"

namespace mars {
namespace {

using Kind = Option::Kind;
using NextDecision = std::optional<Decision>;

template <class Id>
Decision pick(Prompt prompt, Kind kind, base::IdSet<Id> subjects) {
  Decision step{.prompt = prompt};
  step.offer_each(kind, subjects);
  return step;
}

NextDecision confirm(const Draft& draft) {
  if (draft.back() == Kind::Done) return std::nullopt;
  return Decision{Prompt::Confirm, {Kind::Done}};
}

// M8.5
Figures open_to_own_cards(const Position& position, Side side) {
  const Turn& turn = position.flow.turn;
  const Figures untouched = position.field.on_board(side) - position.flow.affected;
  if (!turn.is_open || turn.side != side || !turn.began_ready) return untouched;
  return untouched & (turn.activations > 0 ? turn.activated : position.ready(side));
}

Figures open_to_enemy_cards(const Position& position, Side side) {
  return position.field.on_board(enemy_of(side)) - position.flow.affected;
}

Squares targets_of(const Position& position, Side side, const Strike& strike) {
  Squares targets = kEverywhere;
  if (strike.area == Area::Single) targets = position.held_by(enemy_of(side));
  if (strike.needs_sight) targets &= position.seen_by(position.field.on_board(side));
  return targets;
}

NextDecision aim(const Position& position, Side side, const Strike& strike, const Draft& draft) {
  if (strike.accuracy == Accuracy::Aimed && !step_of(draft, Kind::Point)) {
    return pick(Prompt::CardSquare, Kind::Point, targets_of(position, side, strike));
  }
  if (strike.accuracy == Accuracy::SemiRandom && !step_of(draft, Kind::Along)) {
    Decision lines{.prompt = Prompt::CardLine};
    for (const Line::Axis axis : {Line::Axis::Row, Line::Axis::Column}) {
      for (int number = 1; number <= kBoardWidth; ++number) {
        lines.options.push_back(Option::of(Line{axis, number}));
      }
    }
    return lines;
  }
  if (strike.area == Area::Directed && strike.accuracy != Accuracy::FromAnEdge) {
    if (step_of(draft, Kind::Towards)) return std::nullopt;
    Decision directions{.prompt = Prompt::CardDirection};
    for (const Direction each : kStraightDirections)
      directions.options.push_back({Kind::Towards, each});
    return directions;
  }
  const bool has_chosen =
      strike.accuracy == Accuracy::Aimed || strike.accuracy == Accuracy::SemiRandom;
  return has_chosen ? std::nullopt : confirm(draft);
}

Decision destinations(const Position& position, FigureId figure, const Dash& dash) {
  const bool is_down = position.is_rattled(figure);
  if (is_down && !dash.rallies) return {};
  Decision step =
      pick(Prompt::CardDestination, Kind::Move, reach_of(position, figure, dash.squares).all());
  if (is_down) step.options.push_back(Kind::Done);
  return step;
}

NextDecision dash_step(const Position& position, Side side, const Dash& dash, const Draft& draft) {
  if (draft.size() > 2) return std::nullopt;
  if (draft.size() == 2) return destinations(position, draft.back().figure(), dash);
  return pick(Prompt::CardFigure, Kind::Pick,
              open_to_own_cards(position, side).where([&](FigureId id) {
                return !destinations(position, id, dash).options.empty();
              }));
}

Decision places_in_rows(const Position& position, Side side, CardId card) {
  Decision step = pick(Prompt::CardRow, Kind::Extend, position.field.row_ids().where([&](RowId id) {
    const Row& row = position.field[id];
    return row.side == side && row.card == card && row.cards < kLongestRow;
  }));
  step.options.push_back(Kind::NewRow);
  return step;
}

// For the effects that take one step.
Decision only_step(const Position& position, Side side, CardId card) {
  const Effect& effect = position.effect_of(card, side);
  if (is_laid_in_rows(effect)) return places_in_rows(position, side, card);
  const Figures enemies = open_to_enemy_cards(position, side);
  return std::visit(base::Overloaded{
                        [&](Fling) { return pick(Prompt::CardFigure, Kind::Pick, enemies); },
                        [&](Scare) {
                          return pick(
                              Prompt::CardFigure, Kind::Pick,
                              position.of_rank(Rank::Soldier, enemies - position.field.rattled));
                        },
                        [&](Reinforce reinforce) {
                          const bool can = !reinforcements(position, side, reinforce).empty();
                          return can ? Decision{Prompt::Confirm, {Kind::Done}} : Decision{};
                        },
                        [&](Hijack) {
                          return pick(Prompt::CardRow, Kind::Trigger,
                                      triggerable(position, enemy_of(side), side));
                        },
                        [](const auto& /*not_on_a_turn*/) { return Decision{}; },
                    },
                    effect);
}

const Strike* strike_of(const Position& position, const Row& row) {
  const auto* support = std::get_if<Support>(&position.effect_of(row.card, row.side));
  return support == nullptr ? nullptr : &support->strengths[row.cards - 1U];
}

}  // namespace

bool has_a_play_left(const Position& position) {
  const Turn& turn = position.flow.turn;
  const bool owes_reserves =
      position.scenario.reserve &&
      position.ready(turn.side).meets(position.field.those[Whereabouts::Entering]);
  return turn.activations + turn.plays < 2 && (turn.plays == 0 || !turn.began_ready) &&
         !owes_reserves;
}

base::IdSet<RowId> triggerable(const Position& position, Side owner, Side by) {
  return position.field.row_ids().where([&](RowId id) {
    const Row& row = position.field[id];
    const Strike* strike = strike_of(position, row);
    return row.side == owner && !row.is_fresh && strike != nullptr &&
           !targets_of(position, by, *strike).empty();
  });
}

void offer_cards(const Position& position, Side side, const Hand& hand, Decision& out) {
  base::IdSet<CardId> held;
  for (const CardId card : hand) held.add(card);
  out.offer_each(Kind::Play, held.where([&](CardId card) {
    return !next_card_step(position, side, {{Kind::Play, card}}).value().options.empty();
  }));
  out.offer_each(Kind::Trigger, triggerable(position, side, side));
}

const Strike* strike_in(const Position& position, Side side, const Draft& draft) {
  if (const auto trigger = step_of(draft, Kind::Trigger)) {
    return strike_of(position, position.field[trigger->row()]);
  }
  const std::optional<Option> play = step_of(draft, Kind::Play);
  return play ? std::get_if<Strike>(&position.effect_of(play->card(), side)) : nullptr;
}

std::optional<Decision> next_card_step(const Position& position, Side side, const Draft& draft) {
  if (const Strike* strike = strike_in(position, side, draft)) {
    return aim(position, side, *strike, draft);
  }
  const CardId card = draft[0].card();
  if (const auto* dash = std::get_if<Dash>(&position.effect_of(card, side))) {
    return dash_step(position, side, *dash, draft);
  }
  if (draft.size() > 1) return std::nullopt;
  return only_step(position, side, card);
}

Squares area_of(const Strike& strike, Square target, Direction direction) {
  switch (strike.area) {
    case Area::Single: return {target};
    case Area::Directed: return to_the_edge(target, direction);
    case Area::Blast: return within(1, target);
  }
  std::unreachable();
}

FigureId duellist(const Position& position, Side side) {
  const Duel& duel = position.flow.duel.value();
  return position.side_of(duel.attacker) == side ? duel.attacker : duel.defender;
}

const Boost* boost_for(const Position& position, Side side, CardId card) {
  const Flow& flow = position.flow;
  const bool attacks = duellist(position, side) == flow.duel->attacker;
  const Test shooting = attacks ? Test::Shoot : Test::Survive;
  const auto* boost = std::get_if<Boost>(&position.effect_of(card, side));
  return boost != nullptr && boost->test == (flow.volley ? shooting : Test::Fight) ? boost
                                                                                   : nullptr;
}

bool might_boost(const Position& position, Side side) {
  const Turn& turn = position.flow.turn;
  const bool is_free = !turn.is_open || turn.side != side;  // M8.3
  if (position.field.hand_sizes[side] == 0 || (!is_free && !has_a_play_left(position)) ||
      !open_to_own_cards(position, side).contains(duellist(position, side))) {
    return false;
  }
  return std::ranges::any_of(position.content.card_ids(), [&](CardId card) {
    return boost_for(position, side, card) != nullptr &&
           copies_unseen(position.content, position.field, card) > 0;
  });
}

Figures reinforcements(const Position& position, Side side, const Reinforce& effect) {
  const Field& field = position.field;
  if (!edge_open_to(position, side).meets(position.open_to(side))) return {};
  int left = effect.figures;
  return (field.those[Whereabouts::Dead] & field.forces[side]).where([&](FigureId id) {
    return field.figures[id].profile == effect.profile && left-- > 0;
  });
}

}  // namespace mars
