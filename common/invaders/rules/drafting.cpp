#include "common/invaders/rules/drafting.hpp"

#include "common/invaders/rules/actions.hpp"
#include "common/invaders/rules/aiming.hpp"

namespace invaders {
namespace {

using Kind = Option::Kind;

Decision ability_step(const Position& position, const State& state, const Piece& piece) {
  Decision step{.prompt = Prompt::Ability};
  AbilityIndex index{};
  for (const Ability& ability : position.card(piece).abilities) {
    if (!obstacle_to(position, state, piece, ability)) step.options.push_back(Option::pick(index));
    index = base::successor(index);
  }
  return step;
}

Decision deploy_step(const Position& position, CardId card) {
  Decision step{.prompt = Prompt::Deploy};
  for (const Zone zone : kZones) {
    if (position.may_play_into(card, zone)) step.options.push_back(Option::pick(zone));
  }
  return step;
}

// The hand, less the card being played and the discards picked so far.
Pile spare_cards(const State& state, Side side) {
  Pile spare = state.hands[side];
  if (state.draft->action.kind() == Kind::Play) spare.remove(state.draft->action.card());
  for (const CardId card : state.draft->discards) spare.remove(card);
  return spare;
}

// The discount is offered beside the discards, so that declining it takes no step of its own.
std::optional<Decision> pay_step(const State& state, Side side, Cost cost) {
  const Draft& draft = *state.draft;
  const Pile spare = spare_cards(state, side);
  const bool discount = draft.action.kind() == Kind::Play && draft.discount == Discount::None &&
                        means_to_play(state, side).discount;
  Decision step{.prompt = Prompt::Pay, .remaining = cost.discard - draft.discards.count()};

  if (step.remaining > spare.count()) {
    step.options = {Kind::DiscountDiscard};
  } else if (cost.drain > state.decks[side].count()) {
    step.options = {Kind::DiscountDrain};
  } else if (step.remaining > 0) {
    step.options = discard_options(spare);
    if (discount) step.options.push_back(Kind::DiscountDiscard);
    if (discount && cost.drain > 0) step.options.push_back(Kind::DiscountDrain);
  } else if (discount && cost.discard == 0 && cost.drain > 0 && !draft.confirmed) {
    step.options = {Kind::Confirm, Kind::DiscountDrain};
  } else {
    return std::nullopt;
  }
  return step;
}

}  // namespace

Plan plan_of(const Position& position, const Draft& draft) {
  const Option action = draft.action;
  Plan plan{.source = {.side = position.board.asking->side}};
  if (action.kind() == Kind::Play) {
    plan.source.card = action.card();
    plan.script = position.set[action.card()].on_play;
    plan.cost = position.cost(action.card());
    if (draft.discount == Discount::Discard) --plan.cost.discard;
    if (draft.discount == Discount::Drain) --plan.cost.drain;
  } else if (action.kind() == Kind::Use) {
    const Piece& piece = *position.board.find(action.piece());
    plan.source = source_of(piece);
    if (draft.ability) {
      const Ability& ability = position.card(piece).ability(*draft.ability);
      plan.script = ability.script;
      plan.cost = ability.cost;
    }
  } else if (action.kind() == Kind::Strategy) {
    plan.script = position.set.strategies[action.strategy()];
  }
  return plan;
}

Options discard_options(const Pile& cards) {
  Options options;
  for (const CardId card : cards) {
    if (!options.contains(Option::discard(card))) options.push_back(Option::discard(card));
  }
  return options;
}

Draft begin_draft(const Position& position, Option action) {
  Draft draft{.action = action};
  if (action.kind() == Kind::Use &&
      position.card(*position.board.find(action.piece())).abilities.size() == 1) {
    draft.ability = AbilityIndex{};
  }
  return draft;
}

void add_to_draft(Draft& draft, Option step) {
  // Naming the ability only completes the picking of the action.
  draft.begun = step.kind() != Kind::Ability;
  switch (step.kind()) {
    case Kind::Ability: draft.ability = step.ability(); break;
    case Kind::Discard: draft.discards.push_back(step.card()); break;
    case Kind::DiscountDiscard: draft.discount = Discount::Discard; break;
    case Kind::DiscountDrain: draft.discount = Discount::Drain; break;
    case Kind::Confirm: draft.confirmed = true; break;
    default: add_to_aim(draft.aim, step);
  }
}

std::optional<Decision> next_draft_step(const Position& position, const State& state) {
  const Draft& draft = *state.draft;
  const Option action = draft.action;
  if (action.kind() == Kind::Use && !draft.ability) {
    return ability_step(position, state, *state.board.find(action.piece()));
  }
  if (action.kind() == Kind::Play && position.set[action.card()].power && !draft.aim.zone) {
    return deploy_step(position, action.card());
  }

  const Plan plan = plan_of(position, draft);
  if (plan.script) {
    // What the other side chooses waits until the script resolves.
    const auto step = next_aim_step(position, plan.source, position.set[*plan.script], draft.aim);
    if (step && step->chooser == plan.source.side) return step->decision;
  }
  if (auto step = pay_step(state, plan.source.side, plan.cost)) return step;
  if (!draft.begun) return Decision{.prompt = Prompt::Confirm, .options = {Kind::Confirm}};
  return std::nullopt;
}

}  // namespace invaders
