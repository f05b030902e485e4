#include "common/games/aliens/rules/rules.hpp"

#include "common/base/invariant.hpp"
#include "common/games/aliens/rules/goals.hpp"
#include "common/games/aliens/rules/referee.hpp"

namespace aliens {
namespace {

void carry_out(Referee& referee, const Task& task) {
  const auto by_leader = [&] { return Task{.seat = referee.leader(), .enemy = task.enemy}; };
  switch (task.job) {
    case Job::ChooseHero: offer_heroes(referee, task, Prompt::ChooseHero); break;
    case Job::Muster: muster(referee); break;
    case Job::Prepare: referee.ask(Prompt::Prepare, task); break;
    case Job::PlaceSentry: referee.ask(Prompt::PlaceSentry, by_leader()); break;
    case Job::Launch: launch(referee); break;

    case Job::Round: begin_round(referee); break;
    case Job::Turn: take_turn(referee, task); break;
    case Job::Command:
      if (referee.players().contains(task.seat)) referee.ask(Prompt::Command, task);
      break;
    case Job::Stragglers: call_stragglers(referee, task); break;
    case Job::EndPhase: begin_end_phase(referee); break;
    case Job::Timed:
      referee.announce({.kind = Happened::TimeCame, .amount = task.index});
      referee.then(effect_task(referee.leader(), {}, referee.mission().timed[task.index].effect));
      break;
    case Job::Verdict:
      if (const std::optional<Ending> ending = verdict(referee)) {
        end_mission(referee, *ending);
        return;
      }
      begin_round(referee);
      break;

    case Job::Abilities: offer_abilities(referee); break;
    case Job::Act: offer_actions(referee); break;
    case Job::Deactivate: deactivate(referee, task); break;
    case Job::Work:
    case Job::SealDoor:
    case Job::SealVent: finish_tech_test(referee, task); break;
    case Job::RestDraw: referee.ask(Prompt::RestDraw, task); break;
    case Job::RestRecycle: referee.ask(Prompt::RestRecycle, task); break;
    case Job::Walk:
    case Job::Dash: walk_on(referee, task); break;

    case Job::Shot: shoot(referee, task); break;
    case Job::ShotResult: finish_shot(referee, task); break;
    case Job::DefensiveFire: offer_defensive_fire(referee, task); break;

    case Job::Captures: settle_captures(referee, task); break;
    case Job::Aliens: rouse_aliens(referee); break;
    case Job::Blips: rouse_blips(referee, task); break;
    case Job::Queue:
      if (referee.flow.waiting.empty()) return;
      referee.then(Task{.job = Job::Window}, Task{.job = Job::Rouse}, task);
      break;
    case Job::Rouse: rouse_next(referee); break;
    case Job::Prowl: prowl(referee, task); break;
    case Job::Strike: referee.ask(Prompt::Victim, by_leader()); break;
    case Job::Defended: finish_defence(referee, task); break;
    case Job::Tracker: draw_tracker_card(referee, task); break;
    case Job::Promote: offer_heroes(referee, task, Prompt::Promote); break;

    case Job::Resolve: resolve(referee, task); break;
    case Job::PutBack: put_back(referee, task.count > 0); break;
    case Job::Retire: retire_event(referee); break;
    case Job::Window:
    case Job::RollWindow: open_window(referee, task); break;

    case Job::Reclaim: referee.ask(Prompt::Reclaim, task); break;
    case Job::Attrition: suffer_attrition(referee); break;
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
    case Prompt::Promote: make_hero(referee, task.seat, option.character()); break;
    case Prompt::Bench: bench(referee, option.character()); break;
    case Prompt::Prepare: prepare(referee, task, option); break;
    case Prompt::PlaceSentry:
      referee.ask(Prompt::FaceSentry, {.seat = task.seat, .square = option.square()});
      break;
    case Prompt::FaceSentry:
      if (option == Do::Back) {
        referee.ask(Prompt::PlaceSentry, {.seat = task.seat});
        return;
      }
      referee.announce(
          {.kind = Happened::SentryPlaced, .square = task.square, .facing = option.direction()});
      break;
    case Prompt::FirstPlayer: order_turns(referee, option.seat()); break;
    case Prompt::Activate: {
      const CharacterId character = option.character();
      activate(referee, referee.field[character].player.value_or(task.seat), character);
      return;
    }
    case Prompt::Command: command(referee, task, option); break;
    case Prompt::Ability: answer_ability(referee, task, option); break;
    case Prompt::Act: act(referee, option); break;
    case Prompt::RestDraw:
    case Prompt::RestRecycle: rest(referee, ask, option); break;
    case Prompt::Dash:
      if (!declines) set_out(referee, task, option.square());
      break;
    case Prompt::FreeShot:
    case Prompt::FullAuto:
    case Prompt::DefensiveFire: open_fire(referee, ask, option); break;
    case Prompt::Victim:
      if (!declines) strike(referee, task.enemy, option.character());
      break;
    case Prompt::Captor: capture(referee, character_of(task), option.enemy()); break;
    case Prompt::Discard: discard_one(referee, task, option); break;
    case Prompt::Window:
    case Prompt::RollWindow: answer_window(referee, task, option); break;
    case Prompt::Reclaim:
      if (!declines) reclaim(referee, task.seat, option.card());
      break;
    case Prompt::NextMission: embark(referee, option); break;
    case Prompt::Order:
      if (!declines) rouse(referee, option.enemy());
      break;
    case Prompt::Prey:
      if (!declines) hunt(referee, task.enemy, option.character());
      break;
    case Prompt::Arrival:
      if (!declines) finish_arrival(referee, task, option.square());
      break;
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
      end_mission(referee, Ending::EnduranceSpent);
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
  base::invariant(state.board.flow.asking && !state.board.flow.result);
  Referee referee(content, state, random, events);
  take(referee, option);
  run(referee);
  base::invariant(state.board.flow.asking || state.board.flow.result);
}

void run_on(const Content& content, State& state, game::Random& random, Events events) {
  Referee referee(content, state, random, events);
  run(referee);
}

}  // namespace aliens
