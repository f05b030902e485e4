#include "common/aliens/rules/rules.hpp"

#include "common/aliens/rules/goals.hpp"
#include "common/aliens/rules/referee.hpp"

namespace aliens {
namespace {

void carry_out(Referee& referee, const Task& task) {
  const auto by_leader = [&] { return Task{.seat = referee.leader(), .enemy = task.enemy}; };
  switch (task.job) {
    case Job::ChooseHero: return offer_heroes(referee, task, Prompt::ChooseHero);
    case Job::Muster: return muster(referee);
    case Job::Prepare: return referee.ask(Prompt::Prepare, task);
    case Job::PlaceSentry: return referee.ask(Prompt::PlaceSentry, by_leader());
    case Job::Launch: return launch(referee);

    case Job::Round: return begin_round(referee);
    case Job::Turn: return take_turn(referee, task);
    case Job::Command:
      if (referee.players().contains(task.seat)) referee.ask(Prompt::Command, task);
      return;
    case Job::Stragglers: return call_stragglers(referee, task);
    case Job::EndPhase: return begin_end_phase(referee);
    case Job::Timed:
      referee.announce({.kind = Happened::TimeCame, .amount = task.index});
      return referee.then(
          effect_task(referee.leader(), {}, referee.mission().timed[task.index].effect));
    case Job::Verdict:
      if (const std::optional<Ending> ending = verdict(referee)) {
        return end_mission(referee, *ending);
      }
      return begin_round(referee);

    case Job::Abilities: return offer_abilities(referee);
    case Job::Act: return offer_actions(referee);
    case Job::Deactivate: return deactivate(referee, task);
    case Job::Work:
    case Job::SealDoor:
    case Job::SealVent: return finish_tech_test(referee, task);
    case Job::RestDraw: return referee.ask(Prompt::RestDraw, task);
    case Job::RestRecycle: return referee.ask(Prompt::RestRecycle, task);
    case Job::Walk:
    case Job::Dash: return walk_on(referee, task);

    case Job::Shot: return shoot(referee, task);
    case Job::ShotResult: return finish_shot(referee, task);
    case Job::DefensiveFire: return offer_defensive_fire(referee, task);

    case Job::Captures: return settle_captures(referee, task);
    case Job::Aliens: return rouse_aliens(referee);
    case Job::Blips: return rouse_blips(referee, task);
    case Job::Queue:
      if (referee.flow.waiting.empty()) return;
      return referee.then(Task{.job = Job::Window}, Task{.job = Job::Rouse}, task);
    case Job::Rouse: return rouse_next(referee);
    case Job::Prowl: return prowl(referee, task);
    case Job::Strike: return referee.ask(Prompt::Victim, by_leader());
    case Job::Defended: return finish_defence(referee, task);
    case Job::Tracker: return draw_tracker_card(referee, task);
    case Job::Promote: return offer_heroes(referee, task, Prompt::Promote);

    case Job::Resolve: return resolve(referee, task);
    case Job::PutBack: return put_back(referee, task.count > 0);
    case Job::Retire: return retire_event(referee);
    case Job::Window:
    case Job::RollWindow: return open_window(referee, task);

    case Job::Reclaim: return referee.ask(Prompt::Reclaim, task);
    case Job::Attrition: return suffer_attrition(referee);
  }
}

void answer_ability(Referee& referee, const Task& task, Option option) {
  if (option == Do::Done) {
    referee.now.pending = {};
    return;
  }
  referee.then(task);
  use_ability(referee, option.character(), option.slot());
}

void embark(Referee& referee, Option option) {
  const bool is_rescue = referee.content[option.mission()].role == Role::Rescue;
  begin_mission(referee, option.mission(),
                is_rescue ? std::optional(option.character()) : std::nullopt);
}

void answer(Referee& referee, const Ask& ask, Option option) {
  const Task& task = ask.task;
  const bool declines = option == Do::Done;
  switch (ask.prompt) {
    case Prompt::ChooseHero:
    case Prompt::Promote: return make_hero(referee, task.seat, option.character());
    case Prompt::Bench: return bench(referee, option.character());
    case Prompt::Prepare: return prepare(referee, task, option);
    case Prompt::PlaceSentry:
      return referee.ask(Prompt::FaceSentry, {.seat = task.seat, .square = option.square()});
    case Prompt::FaceSentry:
      if (option == Do::Back) return referee.ask(Prompt::PlaceSentry, {.seat = task.seat});
      return referee.announce(
          {.kind = Happened::SentryPlaced, .square = task.square, .facing = option.direction()});
    case Prompt::FirstPlayer: return order_turns(referee, option.seat());
    case Prompt::Activate: {
      const CharacterId character = option.character();
      return activate(referee, referee.field[character].player.value_or(task.seat), character);
    }
    case Prompt::Command: return command(referee, task, option);
    case Prompt::Ability: return answer_ability(referee, task, option);
    case Prompt::Act: return act(referee, option);
    case Prompt::RestDraw:
    case Prompt::RestRecycle: return rest(referee, ask, option);
    case Prompt::Dash:
      if (!declines) set_out(referee, task, option.square());
      return;
    case Prompt::FreeShot:
    case Prompt::FullAuto:
    case Prompt::DefensiveFire: return open_fire(referee, ask, option);
    case Prompt::Victim:
      if (!declines) strike(referee, task.enemy, option.character());
      return;
    case Prompt::Captor: return capture(referee, character_of(task), option.enemy());
    case Prompt::Discard: return discard_one(referee, task, option);
    case Prompt::Window:
    case Prompt::RollWindow: return answer_window(referee, task, option);
    case Prompt::Reclaim:
      if (!declines) reclaim(referee, task.seat, option.card());
      return;
    case Prompt::NextMission: return embark(referee, option);
  }
}

void take(Referee& referee, Option option) {
  if (const std::optional<Ask> ask = std::exchange(referee.now.asking, {})) {
    answer(referee, *ask, option);
  }
}

// A3.9. Cards move one task at a time, so no more happens once the last has gone.
bool is_spent(const Field& field) {
  return field.phase != Phase::SetUp && field.phase != Phase::Debrief &&
         field.endurance.life() == 0;
}

void run(Referee& referee) {
  while (!referee.flow.result) {
    if (is_spent(referee.field)) {
      end_mission(referee, Ending::Exhausted);
    } else if (!referee.flow.asking) {
      carry_out(referee, referee.now.tasks.pop_back());
    } else if (const Options options = decision(referee).options; options.size() == 1) {
      take(referee, options.front());
    } else {
      return;
    }
  }
}

}  // namespace

base::Result<void> check_setup(const Content& content, const Setup& setup) {
  if (setup.players < 1 || setup.players > kMaxPlayers) {
    return base::failure("Aliens is for 1 to {} players", kMaxPlayers);
  }
  const int number = std::to_underlying(setup.mission.value_or(MissionId{1}));
  if (number < 1 || std::cmp_greater(number, content.missions.size())) {
    return base::failure("there is no mission {}: the last is {}", number, content.missions.size());
  }
  return {};
}

State start(const Content& content, const Setup& setup, game::Random& random, Events events) {
  State state{.board = {.field = {.setup = setup}}};
  Referee referee(content, state, random, events);
  begin_mission(referee, setup.mission.value_or(content.missions_of(Role::Campaign).front()));
  run(referee);
  return state;
}

void apply(const Content& content, State& state, Option option, game::Random& random,
           Events events) {
  Referee referee(content, state, random, events);
  take(referee, option);
  run(referee);
}

void run_on(const Content& content, State& state, game::Random& random, Events events) {
  Referee referee(content, state, random, events);
  run(referee);
}

}  // namespace aliens
