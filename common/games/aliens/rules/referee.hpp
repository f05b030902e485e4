#pragma once

// Changes a state by the rules. Each part of the rulebook has a file of functions that take one.
// A function takes one step, and leaves what follows it as tasks.

#include <ranges>

#include "common/game/game.hpp"
#include "common/games/aliens/rules/event.hpp"
#include "common/games/aliens/rules/following.hpp"
#include "common/games/aliens/rules/option.hpp"
#include "common/games/aliens/rules/position.hpp"
#include "common/games/aliens/rules/state.hpp"

namespace aliens {

using Events = game::EventSink<Event>;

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
  void announce(const Event& event) {
    follow(content, state.board.field, event);
    events_(event);
  }
  void announce(Happened kind, CharacterId character, int amount = 0) {
    announce({.kind = kind,
              .character = character,
              .square = field[character].square,
              .amount = small(amount)});
  }
  void announce(Happened kind, EnemyId enemy, int amount = 0) {
    announce({.kind = kind,
              .enemy = enemy,
              .square = field[enemy].square,
              .amount = small(amount),
              .breed = field[enemy].breed});
  }

  // These come next, in this order, before all that was already waiting.
  void then(std::same_as<Task> auto... tasks) {
    const std::array in_order{tasks...};
    for (const Task& task : std::views::reverse(in_order)) now.tasks.push_back(task);
  }
  // With only one option, it is answered at once.
  void ask(Prompt prompt, const Task& about) { now.asking = {prompt, about}; }

  int roll(int faces) { return 1 + static_cast<int>(random.below(small(faces))); }

 private:
  Events events_;
};

// The character of a task whose job or prompt always has one.
inline CharacterId character_of(const Task& task) { return task.character.value_or(CharacterId{}); }

inline Task effect_task(Seat seat, std::optional<CharacterId> character, Effect effect) {
  return {.job = Job::Resolve, .seat = seat, .character = character, .effect = effect};
}
// A3.2
inline Task payment(int cost) {
  return effect_task({}, {}, {.verb = Verb::Exhaust, .amount = small(cost)});
}

// set_up.cpp: A2.6
void begin_mission(Referee& referee, MissionId mission, std::optional<CharacterId> sought = {});
void muster(Referee& referee);
void bench(Referee& referee, CharacterId character);
void prepare(Referee& referee, const Task& task, Option option);
void launch(Referee& referee);

// rounds.cpp: A5.1, A5.7, A5.8 and section A9
void begin_round(Referee& referee);
void order_turns(Referee& referee, Seat first);
void take_turn(Referee& referee, const Task& task);
void command(Referee& referee, const Task& task, Option option);
void call_stragglers(Referee& referee, const Task& task);
void begin_phase(Referee& referee, Phase phase);
void begin_end_phase(Referee& referee);

// activation.cpp: A5.2 to A5.6 and section A6
void activate(Referee& referee, Seat seat, CharacterId character);
void trigger(Referee& referee, Characters characters, Timing timing);
void offer_abilities(Referee& referee);
void use_ability(Referee& referee, CharacterId character, Slot slot);
void offer_actions(Referee& referee);
void act(Referee& referee, Option option);
void deactivate(Referee& referee, const Task& task);
void finish_tech_test(Referee& referee, const Task& task);
void rest(Referee& referee, const Ask& ask, Option option);

// walking.cpp: A6.1 and A4.8
void set_out(Referee& referee, const Task& walk, Square to);
void walk_on(Referee& referee, Task task);
void fire_sentries(Referee& referee, Square square);

// shooting.cpp: A6.2, A7.6 and A12.6
void open_fire(Referee& referee, const Ask& ask, Option attack);
void shoot(Referee& referee, const Task& task);
void finish_shot(Referee& referee, const Task& task);
void offer_defensive_fire(Referee& referee, const Task& task);

// swarm.cpp: section A7 and A8.1
void settle_captures(Referee& referee, const Task& task);
void capture(Referee& referee, CharacterId character, EnemyId captor);
void rouse_aliens(Referee& referee);
void rouse_blips(Referee& referee, const Task& task);
void rouse_next(Referee& referee);
void rouse(Referee& referee, EnemyId enemy);
void hunt(Referee& referee, EnemyId enemy, CharacterId prey);
void prowl(Referee& referee, Task task);
void strike(Referee& referee, EnemyId enemy, CharacterId victim);
void finish_defence(Referee& referee, const Task& task);
bool batter(Referee& referee, Square square);

// tracker.cpp: A8.2 to A8.8
bool spot_blips(Referee& referee);  // whether there were any
void show_threat(Referee& referee);
void draw_tracker_card(Referee& referee, Task task);
void begin_arrival(Referee& referee, Task task);  // as Prompt::Arrival has it
void finish_arrival(Referee& referee, const Task& task, std::optional<Square> favoured);
void open_tunnel(Referee& referee);

// harm.cpp
void hit(Referee& referee, EnemyId enemy);
void remove(Referee& referee, Happened how, EnemyId enemy);
void knock_down(Referee& referee, CharacterId character);
void lose(Referee& referee, Happened how, CharacterId character);
void offer_heroes(Referee& referee, const Task& task, Prompt prompt);
void make_hero(Referee& referee, Seat seat, CharacterId character);

// piles.cpp: section A3. A task says who does it, for any hazard.
void reshuffle_if_due(Referee& referee);
void draw_one(Referee& referee, const Task& by);
void exhaust(Referee& referee, int cards);
void reveal(Referee& referee, const Task& asking);
void put_back(Referee& referee, bool under_exhausted);
void recycle(Referee& referee, int cards);
void recycle(Referee& referee, Seat seat, CardId card);
void discard_one(Referee& referee, const Task& by, Option which);

// effects.cpp
void resolve(Referee& referee, const Task& task);
void turn_dial(Referee& referee, Happened how, CharacterId character, int to);

// windows.cpp: A3.10 and A12.2
void roll_for(Referee& referee, Roll roll, const Task& result);
Roll take_roll(Referee& referee);  // once nobody will change it
void open_window(Referee& referee, Task task);
void answer_window(Referee& referee, Task task, Option option);
void play(Referee& referee, Seat seat, Option option);
void retire_event(Referee& referee);

// campaign.cpp: section A10
void end_mission(Referee& referee, Ending ending);
void reclaim(Referee& referee, Seat seat, CardId card);
void suffer_attrition(Referee& referee);

}  // namespace aliens
