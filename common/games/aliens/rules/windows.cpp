#include "common/games/aliens/rules/referee.hpp"

namespace aliens {

void roll_for(Referee& referee, Roll roll, const Task& result) {
  roll.die = small(referee.roll(kDieFaces));
  referee.now.roll = roll;
  referee.announce({.kind = Happened::Rolled, .character = roll.character, .roll = roll});
  referee.then(Task{.job = Job::RollWindow}, result);
}

Roll take_roll(Referee& referee) { return std::exchange(referee.now.roll, {}).value_or(Roll{}); }

// Each seat in turn. One with nothing to play has only Pass, and so is never troubled.
void open_window(Referee& referee, Task task) {
  const Flow& flow = referee.flow;
  const bool is_for_roll = task.job == Job::RollWindow;
  if (is_for_roll && (!flow.roll || flow.roll->passes())) return;
  for (; task.count < referee.field.setup.players; ++task.count) {
    task.seat = Seat{task.count};
    if (is_for_roll) {
      referee.ask(Prompt::RollWindow, task);
      return;
    }
    // Whoever is activating is offered their events with the actions.
    const bool is_acting = flow.activation && flow.activation->seat == task.seat;
    if (!is_acting && !flow.holding.contains(task.seat) &&
        referee.field.endurance.hands[task.seat].count() > 0) {
      referee.ask(Prompt::Window, task);
      return;
    }
  }
}

void answer_window(Referee& referee, Task task, Option option) {
  if (option == Do::Hold) referee.now.holding.add(task.seat);
  const bool passes = option == Do::Pass || option == Do::Hold;
  task.count = small(passes ? task.count + 1 : 0);  // a card may change what others would play
  referee.then(task);
  if (option.kind() == Do::Play) play(referee, task.seat, option);
  if (option.kind() == Do::Use) use_ability(referee, option.character(), option.slot());
}

void play(Referee& referee, Seat seat, Option option) {
  const Card& card = referee.content[option.card()];
  referee.announce({.kind = Happened::Played, .seat = seat, .card = option.card()});
  Task effect = effect_task(seat, {}, card.effect);
  if (card.effect.verb == Verb::Stun) effect.enemy = option.enemy();
  if (kCharacterVerbs.contains(card.effect.verb)) effect.character = option.character();
  referee.then(payment(card.cost), effect, Task{.job = Job::Retire});
}

void retire_event(Referee& referee) {
  const auto& resolving = referee.field.endurance.resolving;
  if (resolving.empty()) return;
  referee.state.exhausted.push_back(resolving.back());
  referee.announce({.kind = Happened::Resolved, .card = resolving.back()});
}

}  // namespace aliens
