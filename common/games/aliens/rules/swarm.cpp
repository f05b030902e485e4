#include "common/games/aliens/rules/referee.hpp"
#include "common/games/aliens/rules/route.hpp"
#include "common/games/aliens/rules/ties.hpp"

namespace aliens {
namespace {

constexpr int kAlienSpeed = 6;
constexpr int kD6 = 6;
constexpr int kBreaksABarricade = 4;  // or more

// A7.6: whether its move has brought it next to a character, and so ended.
bool closes_in(Referee& referee, EnemyId enemy) {
  if (referee.characters_beside(referee.field[enemy].square).empty()) return false;
  referee.now.fired = {};
  if (referee.field[enemy].is_alien()) {
    referee.then(Task{.job = Job::DefensiveFire, .enemy = enemy});
  }
  return true;
}

}  // namespace

// Comes round again after each character.
void settle_captures(Referee& referee, const Task& task) {
  const Characters down = referee.members_where(std::mem_fn(&Member::is_down));
  if (down.empty()) return;
  const CharacterId first = referee.least(down, [](Square /*square*/) { return 0; });
  referee.then(task);
  if (referee.aliens_beside(referee.field[first].square).empty()) {
    referee.announce(Happened::StoodUp, first);
  } else {
    referee.ask(Prompt::Captor, {.seat = referee.leader(), .character = first});
  }
}

void capture(Referee& referee, CharacterId character, EnemyId captor) {
  remove(referee, Happened::EnemyLeft, captor);
  lose(referee, Happened::Captured, character);
  spot_blips(referee);
}

void rouse_aliens(Referee& referee) {
  begin_phase(referee, Phase::Aliens);
  referee.now.waiting = referee.aliens();
  referee.now.speed = small(kAlienSpeed + referee.field.haste);
  referee.then(Task{.job = Job::Queue});
}

// Comes round again for each board.
void rouse_blips(Referee& referee, const Task& task) {
  Flow& now = referee.now;
  if (task.index == 0) {
    begin_phase(referee, Phase::Blips);
    now.unmoved = referee.enemies_where([](Enemy it) { return it.breed == Breed::Blip; });
  }
  const std::vector<LaidBoard>& boards = referee.mission().boards;
  if (task.index >= boards.size()) return;
  now.waiting = now.unmoved.where(
      [&](EnemyId blip) { return boards[task.index].holds(referee.field[blip].square); });
  now.unmoved -= now.waiting;
  referee.then(Task{.job = Job::Queue}, Task{.job = Job::Blips, .index = small(task.index + 1)});
  if (now.waiting.empty()) return;
  now.speed = small(referee.roll(kD6));
  referee.announce({.kind = Happened::BlipsRolled, .amount = now.speed, .index = task.index});
}

void rouse_next(Referee& referee) {
  if (referee.flow.waiting.empty()) return;
  if (tied_to_go_next(referee).empty()) {
    rouse(referee, referee.nearest_to_squad(referee.flow.waiting));
  } else {
    referee.ask(Prompt::Order, {.seat = referee.leader()});
  }
}

void rouse(Referee& referee, EnemyId enemy) {
  referee.now.waiting.remove(enemy);
  const Square square = referee.field[enemy].square;
  if (!referee.characters_beside(square).empty()) {
    referee.then(Task{.job = Job::Strike, .enemy = enemy});
  } else if (!tied_as_prey(referee, enemy).empty()) {
    referee.ask(Prompt::Prey, {.seat = referee.leader(), .enemy = enemy});
  } else if (const std::optional<CharacterId> prey = prey_of(referee, square)) {
    hunt(referee, enemy, *prey);
  }
}

void hunt(Referee& referee, EnemyId enemy, CharacterId prey) {
  referee.then(
      Task{.job = Job::Prowl, .character = prey, .enemy = enemy, .count = referee.flow.speed});
}

// One step, or one try at a barricade.
void prowl(Referee& referee, Task task) {
  const Field& field = referee.field;
  const Square from = field[task.enemy].square;
  const std::optional<Square> to = next_square(referee, from, field[character_of(task)].square);
  if (!to) return;

  const Doors barred = referee.map().doors_between(from, *to) & field.barricaded;
  if (!barred.empty()) {
    if (!batter(referee, from)) return;
    referee.announce({.kind = Happened::DoorBroken,
                      .square = referee.map()[barred.front()].second,
                      .index = small(barred.front())});
  } else if (referee.occupied().contains(*to)) {
    return;
  } else {
    --task.count;
    referee.announce({.kind = Happened::EnemyStepped, .enemy = task.enemy, .square = *to});
    fire_sentries(referee, *to);
  }
  spot_blips(referee);
  if (field.present.contains(task.enemy) && !closes_in(referee, task.enemy) && task.count > 0) {
    referee.then(task);
  }
}

bool batter(Referee& referee, Square square) {
  const int die = referee.roll(kD6);
  referee.announce({.kind = Happened::Battered, .square = square, .amount = small(die)});
  return die >= kBreaksABarricade;
}

void strike(Referee& referee, EnemyId enemy, CharacterId victim) {
  const Field& field = referee.field;
  referee.announce({.kind = Happened::Struck,
                    .character = victim,
                    .enemy = enemy,
                    .square = field[enemy].square,
                    .breed = field[enemy].breed});
  roll_for(referee,
           {.check = Check::Defense,
            .character = victim,
            .needs = small(referee.stat(victim, Stat::Defense)),
            .modifier = static_cast<std::int8_t>(field[enemy].tokens + field.frenzy)},
           {.job = Job::Defended, .character = victim, .enemy = enemy});
}

void finish_defence(Referee& referee, const Task& task) {
  const CharacterId victim = character_of(task);
  const Roll roll = take_roll(referee);
  if (roll.passes()) {
    if (roll.total() <= referee.stat(victim, Stat::Melee)) hit(referee, task.enemy);
  } else if (referee.field[task.enemy].breed == Breed::Facehugger) {
    remove(referee, Happened::EnemyLeft, task.enemy);
    referee.announce(Happened::Facehugged, victim);
    knock_down(referee, victim);
  } else if (roll.is_fatal()) {
    lose(referee, Happened::Killed, victim);
    spot_blips(referee);
  } else {
    knock_down(referee, victim);
  }
}

}  // namespace aliens
