#include "common/games/aliens/rules/offers.hpp"
#include "common/games/aliens/rules/referee.hpp"

namespace aliens {
namespace {

void land(Referee& referee, const Weapon& weapon, EnemyId target) {
  Enemies victims{target};
  if (weapon.has(Keyword::Area)) victims |= referee.aliens_beside(referee.field[target].square);
  for (int each = 0; each < weapon.hits; ++each) {
    for (const EnemyId victim : victims& referee.field.present) hit(referee, victim);
  }
}

}  // namespace

void open_fire(Referee& referee, const Ask& ask, Option attack) {
  if (attack.kind() != Do::Attack) return;
  const bool is_defensive =
      ask.prompt == Prompt::DefensiveFire || (ask.prompt == Prompt::FullAuto && ask.task.count > 0);
  referee.then(payment(cost_of_attack(referee, ask, attack.slot())),
               Task{.job = Job::Shot,
                    .seat = ask.task.seat,
                    .character = ask.task.character,
                    .enemy = attack.enemy(),
                    .slot = attack.slot(),
                    .count = small(is_defensive ? 1 : 0)});
}

void shoot(Referee& referee, const Task& task) {
  const CharacterId shooter = character_of(task);
  referee.announce({.kind = Happened::Fired,
                    .character = shooter,
                    .enemy = task.enemy,
                    .square = referee.field[task.enemy].square,
                    .card = referee.field[shooter].cards[task.slot].value_or(CardId{})});
  Task result = task;
  result.job = Job::ShotResult;
  const int needs = referee.needs_to_hit(referee.stand_of(shooter), task.slot, task.enemy);
  roll_for(referee, {.check = Check::Attack, .character = shooter, .needs = small(needs)}, result);
}

void finish_shot(Referee& referee, const Task& task) {
  const CharacterId shooter = character_of(task);
  const std::optional<CardId> card = referee.field[shooter].cards[task.slot];
  const Weapon* const weapon = referee.weapon(shooter, task.slot);
  const bool hits = take_roll(referee).passes();
  if (!card || !weapon) return;
  if (hits) land(referee, *weapon, task.enemy);
  turn_dial(referee, Happened::DialSet, shooter, referee.field[shooter].dial - 1);

  if (!kWeaponSlots.contains(task.slot)) {
    referee.state.exhausted.push_back(*card);
    referee.announce(
        {.kind = Happened::Spent, .character = shooter, .slot = task.slot, .card = *card});
  } else if (hits && weapon->has(Keyword::FullAuto)) {
    referee.ask(Prompt::FullAuto, task);
  }
}

// Comes round again after each character.
void offer_defensive_fire(Referee& referee, const Task& task) {
  if (!referee.field.present.contains(task.enemy)) return;
  const Square alien = referee.field[task.enemy].square;
  const Characters able = referee.members_where([&](const Member& member) {
    return member.is_standing() && range(member.square, alien) <= kDefensiveRange;
  }) - referee.flow.fired;
  if (able.empty()) {
    referee.then(Task{.job = Job::Strike, .enemy = task.enemy});
    return;
  }

  const CharacterId next = referee.least(able, [&](Square from) { return range(from, alien); });
  referee.now.fired.add(next);
  referee.then(task);
  referee.ask(Prompt::DefensiveFire,
              {.seat = referee.controller(next), .character = next, .enemy = task.enemy});
}

}  // namespace aliens
