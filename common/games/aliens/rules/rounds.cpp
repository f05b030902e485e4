#include <utility>

#include "common/games/aliens/rules/goals.hpp"
#include "common/games/aliens/rules/referee.hpp"

namespace aliens {

void begin_round(Referee& referee) {
  referee.announce({.kind = Happened::RoundBegan, .amount = small(referee.field.round + 1)});
  referee.now.holding = {};
  const Task window{.job = Job::Window};
  referee.then(Task{.job = Job::Stragglers}, window, Task{.job = Job::Captures},
               Task{.job = Job::Aliens}, Task{.job = Job::Blips}, window, Task{.job = Job::Tracker},
               window, Task{.job = Job::EndPhase});
  if (!referee.players().empty()) referee.ask(Prompt::FirstPlayer, {.seat = referee.leader()});
}

void order_turns(Referee& referee, Seat first) {
  const Setup& setup = referee.field.setup;
  for (int places = setup.players - 1; places >= 0; --places) {
    referee.then(Task{.job = Job::Turn, .seat = setup.left_of(first, places)});
  }
}

// Comes round again after each of the player's heroes.
void take_turn(Referee& referee, const Task& task) {
  if (referee.field.eliminated.contains(task.seat)) return;
  if (referee.field.token != task.seat) {
    referee.announce({.kind = Happened::TurnBegan, .seat = task.seat});
    ++referee.now.turns;
  }
  if (referee.heroes_of(task.seat).meets(referee.unactivated())) {
    referee.then(task);
    referee.ask(Prompt::Activate, task);
  } else if (referee.players().count() > 1) {  // a lone player leads, and gets them all next
    referee.then(
        Task{.job = Job::Command, .seat = task.seat, .count = small(referee.rank_of(task.seat))});
  }
}

void command(Referee& referee, const Task& task, Option option) {
  if (option == Do::Done) return;
  referee.then(Task{.job = Job::Command, .seat = task.seat, .count = small(task.count - 1)});
  activate(referee, task.seat, option.character());
}

// A5.8. They may include a grunt that became a hero after its player's turn.
void call_stragglers(Referee& referee, const Task& task) {
  // A9.2. With nobody left on the board, the aliens have nothing to change.
  if (const auto ending = referee.on_board().empty() ? verdict(referee) : std::nullopt) {
    end_mission(referee, *ending);
    return;
  }
  if (referee.unactivated().empty()) {
    ++referee.now.turns;
    referee.now.holding = {};
    begin_phase(referee, Phase::Captures);
    return;
  }
  referee.then(task);
  referee.ask(Prompt::Activate, {.job = task.job, .seat = referee.leader()});
}

void begin_phase(Referee& referee, Phase phase) {
  if (referee.field.phase != phase) {
    referee.announce({.kind = Happened::PhaseBegan, .phase = phase});
  }
}

// The players' own effects come before the mission's.
void begin_end_phase(Referee& referee) {
  begin_phase(referee, Phase::End);
  referee.then(Task{.job = Job::Verdict});
  const std::vector<TimedEvent>& timed = referee.mission().timed;
  for (std::size_t index = timed.size(); index-- > 0;) {
    if (std::cmp_not_equal(timed[index].round, referee.field.round)) continue;
    if (!referee.field.setup.has(timed[index])) continue;
    referee.then(Task{.job = Job::Timed, .index = small(index)});
  }
  trigger(referee, referee.on_board(), Timing::EndPhase);
}

}  // namespace aliens
