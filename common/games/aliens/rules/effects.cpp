#include <utility>

#include "common/games/aliens/rules/offers.hpp"
#include "common/games/aliens/rules/referee.hpp"

namespace aliens {
namespace {

// Text that comes through no character falls on its player's hero.
std::optional<CharacterId> subject_of(const Position& position, const Task& task) {
  const Characters subjects =
      (task.character ? Characters{*task.character} : position.heroes_of(task.seat)) &
      position.on_board();
  return subjects.empty() ? std::nullopt : std::optional(subjects.front());
}

void affect_character(Referee& referee, Task task, CharacterId character) {
  const Member& member = referee.field[character];
  const int amount = task.effect.amount;
  const Task free{.job = Job::Dash,
                  .seat = referee.controller(character),
                  .character = character,
                  .count = task.effect.amount};
  switch (task.effect.verb) {
    case Verb::Aim: turn_dial(referee, Happened::Aimed, character, member.dial + amount); break;
    case Verb::Shake: turn_dial(referee, Happened::Shaken, character, member.dial - amount); break;
    case Verb::Act:
      if (!referee.now.activation || !referee.is_active(character)) return;
      referee.now.activation->actions =
          small(std::min(referee.now.activation->actions + amount, kMaxAmount));
      referee.announce(Happened::ActionsWon, character, amount);
      break;
    case Verb::Dash: referee.ask(Prompt::Dash, free); break;
    case Verb::Shoot: referee.ask(Prompt::FreeShot, free); break;
    case Verb::StandUp:
      if (const auto fallen = fallen_at_hand(referee, character)) {
        referee.announce(Happened::StoodUp, *fallen);
      }
      break;
    default:
      if (!member.is_down) knock_down(referee, character);
  }
}

// Leaves the rest of the amount for after this card.
void repeat(Referee& referee, Task task) {
  if (--task.effect.amount > 0) referee.then(task);
}

void change_roll(Referee& referee, Effect effect) {
  if (!referee.now.roll) return;
  Roll& roll = *referee.now.roll;
  if (effect.verb == Verb::Reroll) {
    roll.die = small(referee.roll(kDieFaces));
    roll.is_rerolled = true;
  } else {
    roll.modifier = static_cast<std::int8_t>(roll.modifier - effect.amount);
  }
  referee.announce({.kind = Happened::RollChanged, .character = roll.character, .roll = roll});
}

void grow(Referee& referee, int tokens) {
  const Enemies aliens = referee.enemies_where([](Enemy it) { return it.breed == Breed::Alien; });
  if (aliens.empty()) return;
  const EnemyId nearest = referee.nearest_to_squad(aliens);
  referee.announce(Happened::Grew, nearest,
                   std::min(referee.field[nearest].tokens + tokens, kMaxTokens));
}

void breach(Referee& referee) {
  std::vector<Event> falls;
  for (const DoorId door : referee.field.barricaded) {
    falls.push_back(
        {.kind = Happened::DoorBroken, .square = referee.map()[door].second, .index = small(door)});
  }
  for (const EntranceId id : referee.field.entrance_ids()) {
    const Entrance entrance = referee.field[id];
    if (!entrance.is_barricaded) continue;
    falls.push_back({.kind = Happened::VentBroken, .square = entrance.square, .index = small(id)});
  }
  if (falls.empty()) return;
  const auto distance = [&](Square square) {
    return referee.map().is_floor(square) ? referee.distance_to_squad(square) : kUnreachable;
  };
  referee.announce(std::ranges::min(falls, {}, [&](const Event& fall) {
    // A door is as near as its nearer side.
    const bool is_door = fall.kind == Happened::DoorBroken;
    const Square other = is_door ? referee.map()[DoorId{fall.index}].first : fall.square;
    return std::pair(std::min(distance(fall.square), distance(other)), fall.square);
  }));
  spot_blips(referee);
}

void raise(Referee& referee, Happened kind, int to) {
  referee.announce({.kind = kind, .amount = small(std::min(to, kMaxAmount))});
}

}  // namespace

void resolve(Referee& referee, const Task& task) {
  const Effect effect = task.effect;
  if (effect.on_reveal) {
    reveal(referee, task);
    return;
  }
  if (effect.amount == 0) return;
  switch (effect.verb) {
    case Verb::Aim:
    case Verb::Shake:
    case Verb::Act:
    case Verb::Dash:
    case Verb::Shoot:
    case Verb::StandUp:
    case Verb::KnockDown:
      if (const auto subject = subject_of(referee, task)) affect_character(referee, task, *subject);
      break;
    case Verb::Draw:
      repeat(referee, task);
      draw_one(referee, task);
      break;
    case Verb::Recycle: recycle(referee, effect.amount); break;
    case Verb::Exhaust: exhaust(referee, effect.amount); break;
    case Verb::Discard:
    case Verb::DiscardHand:
      repeat(referee, task);
      referee.ask(Prompt::Discard, task);
      break;
    case Verb::Reroll:
    case Verb::Lower: change_roll(referee, effect); break;
    case Verb::Stun:
      referee.now.waiting.remove(task.enemy);
      referee.announce(Happened::Stunned, task.enemy);
      break;
    case Verb::Blips:
    case Verb::Facehugger: begin_arrival(referee, effect_task({}, {}, effect)); break;
    case Verb::Tunnel:
      open_tunnel(referee);
      begin_arrival(
          referee,
          effect_task({}, {},
                      {.verb = Verb::Blips, .amount = effect.amount, .origin = Origin::Tunnel}));
      break;
    case Verb::Grow: grow(referee, effect.amount); break;
    case Verb::Haste:
      raise(referee, Happened::Hastened, referee.field.haste + effect.amount);
      break;
    case Verb::Frenzy:
      raise(referee, Happened::Frenzied, referee.field.frenzy + effect.amount);
      break;
    case Verb::Breach:
      repeat(referee, task);
      breach(referee);
      break;
  }
}

// A2.5
void turn_dial(Referee& referee, Happened how, CharacterId character, int to) {
  to = std::clamp(to, 1, kDieFaces);
  if (std::cmp_not_equal(to, referee.field[character].dial)) referee.announce(how, character, to);
}

}  // namespace aliens
