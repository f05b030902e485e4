#include "common/games/mars/rules/rules.hpp"

#include "common/base/invariant.hpp"
#include "common/games/mars/rules/following.hpp"
#include "common/games/mars/rules/referee.hpp"

namespace mars {
namespace {

// The work that was begun last comes first.
void advance(Referee& referee) {
  Flow& flow = referee.now;
  if (flow.duel) {
    advance_duel(referee);
  } else if (flow.volley) {
    advance_volley(referee);
  } else if (flow.charger) {
    advance_charge(referee);
  } else if (flow.walk) {
    advance_walk(referee);
  } else if (!flow.flung.empty()) {
    scatter(referee, flow.flung.pop_front(), flow.flung_squares);
  } else if (flow.activation) {
    advance_activation(referee);
  } else if (!flow.orders.empty()) {
    advance_orders(referee);
  } else if (flow.phase == Phase::Turns) {
    advance_turn(referee);
  } else if (flow.phase == Phase::Deploying) {
    advance_deployment(referee);
  } else if (flow.phase < Phase::Deploying || flow.phase == Phase::Dividing) {
    advance_set_up(referee);
  } else {
    advance_between_rounds(referee);
  }
}

void answer(Referee& referee, Ask ask, const Draft& draft) {
  switch (ask.prompt) {
    case Prompt::Arrange:
    case Prompt::Orient:
    case Prompt::ChooseHero:
    case Prompt::Divide:
    case Prompt::Deploy: answer_set_up(referee, ask, draft); break;
    case Prompt::Recall:
    case Prompt::Authority:
    case Prompt::Discard: answer_between_rounds(referee, ask, draft[0]); break;
    case Prompt::Turn:
    case Prompt::Orders: answer_turn(referee, ask, draft); break;
    case Prompt::Act: act(referee, draft); break;
    case Prompt::Tinker: answer_tinker(referee, draft[0]); break;
    default: answer_in_combat(referee, ask, draft[0]); break;
  }
}

}  // namespace

void run_on(const Content& content, State& state, game::Random& random, Events events) {
  Referee referee(content, state, random, events);
  Flow& flow = referee.now;
  while (!flow.asking && !flow.result) {
    settle_civilians(referee);
    note_spent_sides(referee);
    flow.result = result_of(referee);
    if (!flow.result) advance(referee);
  }
}

State start(const Content& content, const Setup& setup, game::Random& random, Events events) {
  State state{
      .board = {.field = opening_field(content, setup), .flow = {.allowance = kTerrainPieces}}};
  for (const CardId card : content.card_ids()) {
    for (int copy = 0; copy < content[card].copies; ++copy) state.deck.push_back(card);
  }
  random.shuffle(state.deck);
  run_on(content, state, random, events);
  return state;
}

void apply(const Content& content, State& state, Option option, game::Random& random,
           Events events) {
  base::invariant(state.board.flow.asking && !state.board.flow.result);
  if (option == Option::Kind::Back) {
    state.draft.pop_back();
    return;
  }
  Referee referee(content, state, random, events);
  state.draft.push_back(option);
  if (next_step(referee, state.draft)) return;
  const Draft draft = std::exchange(state.draft, {});
  answer(referee, *std::exchange(referee.now.asking, std::nullopt), draft);
  run_on(content, state, random, events);
  base::invariant(state.board.flow.asking || state.board.flow.result);
}

}  // namespace mars
