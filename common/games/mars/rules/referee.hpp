#pragma once

// Changes a state by the rules. Each part of the rulebook has a file of functions that take one.

#include "common/game/game.hpp"
#include "common/games/mars/rules/event.hpp"
#include "common/games/mars/rules/position.hpp"
#include "common/games/mars/rules/state.hpp"

namespace mars {

using Events = game::EventSink<Event>;
using Happened = SeenEvent::Kind;

class Referee : public Position {
 public:
  Referee(const Content& of, State& changing, game::Random& chance, Events events)
      : Position(of, changing.board),
        state(changing),
        now(changing.board.flow),
        random(chance),
        events_(events) {}

  State& state;
  Flow& now;  // `flow`, to be changed
  game::Random& random;

  // Makes it so, and tells of it.
  void announce(const SeenEvent& event, std::optional<CardId> secret = std::nullopt);
  void announce(Happened kind, FigureId figure) {
    announce({.kind = kind, .side = side_of(figure), .figure = figure});
  }
  void announce(Happened kind, FigureId figure, Square square) {
    announce({.kind = kind, .side = side_of(figure), .figure = figure, .square = square});
  }

  void ask(Player player, Prompt prompt) { now.asking = {player, prompt}; }
  void score(Side side, int points);
  void score_counter(Side side);  // the one that it has just collected
  void spend(Happened on, FigureId figure, Skill skill = {});

 private:
  Events events_;
};

// Each advance_ takes one step, or asks for one. Each answer_ is given a complete draft.

// set_up.cpp: section 13
void advance_set_up(Referee& referee);
void advance_deployment(Referee& referee);
void answer_set_up(Referee& referee, Ask ask, const Draft& draft);

// rounds.cpp: M3.4, M3.5 and section 14
void begin_round(Referee& referee);
void end_round(Referee& referee);
void advance_between_rounds(Referee& referee);
void answer_between_rounds(Referee& referee, Ask ask, Option option);
std::optional<Result> result_of(const Position& position);

// turns.cpp: M3.1 to M3.3
void advance_turn(Referee& referee);
void advance_orders(Referee& referee);
void answer_turn(Referee& referee, Ask ask, const Draft& draft);
void note_spent_sides(Referee& referee);

// activation.cpp: sections 4, 10 and 11
void advance_activation(Referee& referee);
void act(Referee& referee, const Draft& draft);
void advance_walk(Referee& referee);
void answer_tinker(Referee& referee, Option option);
void scatter(Referee& referee, FigureId figure, int squares);
void settle_civilians(Referee& referee);

// combat.cpp: sections 5 to 7
void open_fire(Referee& referee, FigureId shooter, Option shot);
void attack(Referee& referee, FigureId attacker, FigureId defender, bool moved_in);
void advance_charge(Referee& referee);
void advance_volley(Referee& referee);
void advance_duel(Referee& referee);
void answer_in_combat(Referee& referee, Ask ask, Option option);

// cards.cpp: section 8
void draw(Referee& referee, Side side);
void play(Referee& referee, Side side, const Draft& draft);
void launch(Referee& referee, const Strike& effect, const Draft& aim, std::optional<Side> by);

// events.cpp
void resolve_event(Referee& referee, CardId card);
void move_markers(Referee& referee);

}  // namespace mars
