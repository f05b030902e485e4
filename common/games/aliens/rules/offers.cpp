#include "common/games/aliens/rules/offers.hpp"

#include <algorithm>
#include <utility>

#include "common/games/aliens/rules/reach.hpp"

namespace aliens {
namespace {

constexpr int kPassingDistance = 2;  // A5.4
constexpr int kFullAutoCost = 1;     // A12.6

void offer_equipment(const Position& position, const Activation& activation, Options& options) {
  const Field& field = position.field;
  const Cards hand = field.endurance.hands[activation.seat].kinds();
  if (!hand.empty()) {
    const Distances distances =
        position.map().distances(field[activation.character].square, field.barricaded);
    for (const CharacterId character : position.on_board()) {
      if (distances[field[character].square] > kPassingDistance) continue;
      for (const CardId card : hand) {
        if (position.slot_for(character, card)) options.emplace_back(Do::Equip, card, character);
      }
    }
  }
  // A card that has been used stays, or it could be equipped and used again.
  for (const Slot slot : kCardSlots - activation.used) {
    if (field[activation.character].cards[slot]) {
      options.emplace_back(Do::Unequip, slot, activation.character);
    }
  }
}

// A square that the last Move can still get to as safely is not worth another action.
void offer_walks(const Position& position, const Activation& activation, Options& options) {
  const CharacterId character = activation.character;
  const Reach onward(position, character, activation.steps);
  for (const Reach::Way way : onward.ends()) options.emplace_back(Do::Step, way.square);
  if (activation.actions == 0) return;
  const Reach afresh(position, character, position.stat(character, Stat::Speed));
  for (const Reach::Way way : afresh.ends()) {
    const Reach::Way* const free = onward.to(way.square);
    if (!free || free->sentry_shots > way.sentry_shots) options.emplace_back(Do::Move, way.square);
  }
}

void offer_handiwork(const Position& position, Square from, Options& options) {
  const Field& field = position.field;
  offer_each(options, Do::Interact, field.prop_ids().where([&](PropId prop) {
    return !field[prop].is_done && position.is_at_hand(from, field[prop].square);
  }));
  offer_each(options, Do::SealDoor, position.map().doors_at(from));
  offer_each(options, Do::SealVent, field.entrance_ids().where([&](EntranceId entrance) {
    return position.is_at_hand(from, field[entrance].square);
  }));
}

void offer_own_abilities(const Position& position, const Activation& activation, bool can_act,
                         Options& options) {
  for (const Slot slot : kAllSlots) {
    const Ability* const ability = position.ability(activation.character, slot);
    if (!ability) continue;
    const bool is_timely =
        ability->timing == Timing::Action
            ? can_act
            : ability->timing == Timing::DuringActivation && !activation.used.contains(slot);
    if (is_timely && is_of_use(position, ability->effect, activation.character)) {
      options.emplace_back(Do::Use, slot, activation.character);
    }
  }
}

bool improves_roll(const Position& position, Effect effect) {
  const std::optional<Roll>& roll = position.flow.roll;
  if (!roll || roll->passes() || effect.check.value_or(roll->check) != roll->check) return false;
  if (effect.verb == Verb::Reroll) return !roll->is_rerolled;
  const int lowered = roll->total() - effect.amount;
  return std::cmp_less_equal(lowered, roll->needs) ||
         (roll_would_kill(position) && lowered < kFatalTotal);
}

// A12.4
bool keeps_pace(const Position& position, const Ask& ask, Pace pace) {
  if (pace == Pace::AnyTime) return true;
  const std::optional<Activation>& activation = position.flow.activation;
  return ask.prompt == Prompt::Act && activation &&
         position.field[activation->character].is_standing() &&
         (pace == Pace::FreeAction || activation->actions > 0);
}

void offer_event(const Position& position, CardId id, Options& options) {
  const Card& card = position.content[id];
  const Verb verb = card.effect.verb;
  if (verb == Verb::Stun) {
    for (const EnemyId enemy : position.flow.waiting & position.aliens()) {
      options.emplace_back(Do::Play, id, enemy);
    }
  } else if (kCharacterVerbs.contains(verb)) {
    for (const CharacterId character : position.on_board()) {
      const bool is_subject = card.pace == Pace::AnyTime
                                  ? verb != Verb::StandUp || position.field[character].is_down
                                  : position.is_active(character);
      if (is_subject && is_of_use(position, card.effect, character)) {
        options.emplace_back(Do::Play, id, character);
      }
    }
  } else if (is_of_use(position, card.effect, {})) {
    options.emplace_back(Do::Play, id);
  }
}

}  // namespace

void offer_activation(const Position& position, const Activation& activation, Options& options) {
  const Member& member = position.field[activation.character];
  const Ask ask{Prompt::Act, {.seat = activation.seat, .character = activation.character}};
  const bool can_act = member.is_standing() && activation.actions > 0;
  if (can_act) {
    offer_attacks(position, ask, options);
    offer_handiwork(position, member.square, options);
    if (member.dial < kDieFaces) options.emplace_back(Do::Aim);
    options.emplace_back(Do::Rest);
  }
  offer_own_abilities(position, activation, can_act, options);
  offer_events(position, ask, options);
  if (!activation.has_acted) offer_equipment(position, activation, options);
  if (member.is_standing()) offer_walks(position, activation, options);
}

void offer_moves(const Position& position, CharacterId character, int steps, Options& options) {
  if (!position.field[character].is_standing()) return;
  const Reach reach(position, character, steps);
  for (const Reach::Way way : reach.ends()) options.emplace_back(Do::Move, way.square);
}

void offer_attacks(const Position& position, const Ask& ask, Options& options) {
  const Task& task = ask.task;
  if (!task.character || !position.field[*task.character].is_standing()) return;
  const bool is_more = ask.prompt == Prompt::FullAuto;
  const bool is_defensive = ask.prompt == Prompt::DefensiveFire || (is_more && task.count > 0);
  Slots slots = ask.prompt == Prompt::Act ? kCardSlots : kWeaponSlots;
  if (is_more) slots = {task.slot};
  for (const Slot slot : slots) {
    const Weapon* const weapon = position.weapon(*task.character, slot);
    if (!weapon || (is_defensive && weapon->has(Keyword::Cumbersome))) continue;
    Enemies targets = position.targets(position.stand_of(*task.character), slot);
    if (is_defensive) targets &= {task.enemy};
    for (const EnemyId target : targets) options.emplace_back(Do::Attack, target, slot);
  }
}

void offer_events(const Position& position, const Ask& ask, Options& options) {
  const Endurance& endurance = position.field.endurance;
  if (endurance.resolving.full()) return;
  for (const CardId id : endurance.hands[ask.task.seat].kinds()) {
    const Card& card = position.content[id];
    const bool is_for_roll = kRollVerbs.contains(card.effect.verb);
    if (card.kind == CardKind::Event && is_for_roll == (ask.prompt == Prompt::RollWindow) &&
        keeps_pace(position, ask, card.pace)) {
      offer_event(position, id, options);
    }
  }
}

void offer_rerolls(const Position& position, Seat seat, Options& options) {
  const std::optional<Roll>& roll = position.flow.roll;
  if (!roll || position.controller(roll->character) != seat) return;
  for (const Slot slot : kAllSlots) {
    const Ability* const ability = position.ability(roll->character, slot);
    if (ability && ability->timing == Timing::Roll && improves_roll(position, ability->effect)) {
      options.emplace_back(Do::Use, slot, roll->character);
    }
  }
}

bool is_of_use(const Position& position, Effect effect, CharacterId character) {
  const Member& member = position.field[character];
  switch (effect.verb) {
    case Verb::Aim: return member.dial < kDieFaces;
    case Verb::Act: return member.is_standing() && position.is_active(character);
    case Verb::Dash:
      return member.is_standing() && !Reach(position, character, effect.amount).ends().empty();
    case Verb::Shoot:
      return member.is_standing() && std::ranges::any_of(kWeaponSlots, [&](Slot slot) {
               return !position.targets(position.stand_of(character), slot).empty();
             });
    case Verb::StandUp: return fallen_at_hand(position, character).has_value();
    case Verb::Draw: return position.field.endurance.deck > 0;
    case Verb::Recycle: return position.field.endurance.exhausted > 0;
    case Verb::Reroll:
    case Verb::Lower: return improves_roll(position, effect);
    default: return true;
  }
}

std::optional<CharacterId> fallen_at_hand(const Position& position, CharacterId character) {
  const Square from = position.field[character].square;
  const Characters fallen = position.members_where(
      [&](const Member& it) { return it.is_down && position.is_at_hand(from, it.square); });
  if (fallen.empty()) return std::nullopt;
  return position.least(fallen, [&](Square square) { return range(from, square); });
}

bool roll_would_kill(const Position& position) {
  const Flow& flow = position.flow;
  return flow.roll && flow.roll->is_fatal() &&
         std::ranges::none_of(flow.tasks, [&](const Task& task) {
           return task.job == Job::Defended &&
                  position.field[task.enemy].breed == Breed::Facehugger;
         });
}

bool costs_an_action(const Position& position, Option option) {
  switch (option.kind()) {
    case Do::Done:
    case Do::Step:
    case Do::Equip:
    case Do::Unequip: return false;
    case Do::Play: return position.content[option.card()].pace == Pace::Action;
    case Do::Use: {
      const Ability* const ability = position.ability(option.character(), option.slot());
      return ability != nullptr && ability->timing == Timing::Action;
    }
    default: return true;
  }
}

int cost_of_attack(const Position& position, const Ask& ask, Slot slot) {
  if (ask.prompt == Prompt::FullAuto) return kFullAutoCost;
  return ask.task.character ? position.attack_cost(*ask.task.character, slot) : 0;
}

}  // namespace aliens
