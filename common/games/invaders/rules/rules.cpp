#include "common/games/invaders/rules/rules.hpp"

#include "common/base/invariant.hpp"
#include "common/games/invaders/rules/flow.hpp"

namespace invaders {
namespace {

// I8.5. Looking for a hero between steps, and not inside one, is what keeps an effect from
// hitting both a hero and its successor (I8.9).
void call_next_hero(const Referee& referee) {
  const CardId hero = referee.state.heroes.pop_back();
  referee.board().next_hero = hero;
  referee.report({.kind = SeenEvent::Kind::HeroRevealed, .side = Side::Mankind, .card = hero});
  referee.ask(Side::Mankind, Prompt::PlaceHero);
}

void run_to_decision(const Referee& referee) {
  const Board& board = referee.board();
  while (!board.asking) {
    referee.judge();  // section 4: even in the middle of a card's text
    if (board.ending) return;
    if (!referee.position().survey.has_hero()) {
      call_next_hero(referee);
    } else if (board.pending.empty()) {
      advance_turn(referee);
    } else {
      advance_pending(referee);
    }
  }
}

}  // namespace

State start(const CardSet& set, const Setup& setup, game::Random& random,
            game::EventSink<Event> events) {
  State state{.board = setup.opening_board()};
  for (const CardId id : set.ids()) {
    const Card& card = set[id];
    if (card.is_hero()) {
      state.heroes.push_back(id);
    } else {
      const int copies = setup.deck_size ? setup.decks[card.side()][id] : card.copies;
      for (int copy = 0; copy < copies; ++copy) state.decks[card.side()].push_back(id);
    }
  }
  random.shuffle(state.heroes);
  for (const Side side : kSides) random.shuffle(state.decks[side]);
  run_to_decision({.set = set, .state = state, .random = random, .events = events});
  return state;
}

void apply(const CardSet& set, State& state, Option option, game::Random& random,
           game::EventSink<Event> events) {
  base::invariant(state.board.asking && !state.board.ending);
  const Referee referee{.set = set, .state = state, .random = random, .events = events};
  take_answer(referee, option);
  run_to_decision(referee);
  base::invariant(state.board.asking || state.board.ending);
}

}  // namespace invaders
