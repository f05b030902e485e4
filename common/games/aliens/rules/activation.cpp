#include "common/games/aliens/rules/offers.hpp"
#include "common/games/aliens/rules/referee.hpp"

namespace aliens {
namespace {

constexpr int kRestRecycles = 3;

void change_equipment(Referee& referee, const Activation& activation, Option option) {
  Event event{.seat = activation.seat, .character = option.character()};
  if (option.kind() == Do::Equip) {
    event.kind = Happened::Equipped;
    event.card = option.card();
    event.slot = referee.slot_for(event.character, event.card).value_or(Slot{});
    referee.then(payment(referee.content[event.card].cost));
  } else {
    event.kind = Happened::Unequipped;
    event.slot = option.slot();
    event.card = referee.field[event.character].cards[event.slot].value_or(CardId{});
  }
  referee.announce(event);
}

void take_tech_test(Referee& referee, Job job, CharacterId character, Option option) {
  roll_for(referee,
           {.check = Check::Tech,
            .character = character,
            .needs = small(referee.stat(character, Stat::Tech))},
           {.job = job, .character = character, .index = small(option.subject())});
}

void use_prop(Referee& referee, CharacterId character, PropId prop) {
  referee.announce({.kind = Happened::PropUsed,
                    .character = character,
                    .square = referee.field[prop].square,
                    .index = small(prop)});
}

void interact(Referee& referee, const Task& by, Option option) {
  const CharacterId character = character_of(by);
  if (referee.field[option.prop()].kind != Prop::Kind::Crate) {
    take_tech_test(referee, Job::Work, character, option);
    return;
  }
  use_prop(referee, character, option.prop());
  if (const std::optional<Effect>& supplies = referee.mission().crate) {
    referee.then(effect_task(by.seat, character, *supplies));
  }
}

void begin_rest(Referee& referee, Task by) {
  const CharacterId character = character_of(by);
  referee.announce(Happened::Rested, character);
  by.job = Job::RestRecycle;
  by.count = small(kRestRecycles + referee.side_of(character).rest_bonus);
  referee.then(by);
  if (referee.field[character].player) referee.ask(Prompt::RestDraw, by);
}

}  // namespace

void activate(Referee& referee, Seat seat, CharacterId character) {
  referee.now.activation = {.seat = seat, .character = character, .actions = Activation::kActions};
  referee.announce({.kind = Happened::Activated,
                    .seat = seat,
                    .character = character,
                    .square = referee.field[character].square});
  turn_dial(referee, Happened::DialSet, character, referee.stat(character, Stat::Aim));
  referee.then(Task{.job = Job::Window}, Task{.job = Job::Act}, Task{.job = Job::Deactivate});
  trigger(referee, {character}, Timing::OnActivation);
}

void trigger(Referee& referee, Characters characters, Timing timing) {
  for (const CharacterId character : characters) {
    referee.now.pending[character] = kAllSlots.where([&](Slot slot) {
      const Ability* const ability = referee.ability(character, slot);
      return ability && ability->timing == timing;
    });
  }
  referee.then(Task{.job = Job::Abilities});
}

void offer_abilities(Referee& referee) {
  const std::optional<Activation>& activation = referee.flow.activation;
  referee.ask(Prompt::Ability,
              {.job = Job::Abilities, .seat = activation ? activation->seat : referee.leader()});
}

void use_ability(Referee& referee, CharacterId character, Slot slot) {
  const Ability& ability = *referee.ability(character, slot);
  const bool is_on_a_card = kCardSlots.contains(slot);
  referee.announce(
      {.kind = Happened::AbilityUsed,
       .character = character,
       .square = referee.field[character].square,
       .slot = slot,
       .card = is_on_a_card ? referee.field[character].cards[slot].value_or(CardId{}) : CardId{}});
  referee.now.pending[character].remove(slot);
  std::optional<Activation>& activation = referee.now.activation;
  if (activation && activation->character == character) activation->used.add(slot);
  referee.then(payment(ability.cost),
               effect_task(referee.controller(character), character, ability.effect));
}

void offer_actions(Referee& referee) {
  const std::optional<Activation>& activation = referee.flow.activation;
  if (!activation || !referee.field[activation->character].is_on_board()) return;
  referee.ask(Prompt::Act, {.seat = activation->seat, .character = activation->character});
}

void act(Referee& referee, Option option) {
  if (option == Do::Done || !referee.now.activation) return;
  Activation& activation = *referee.now.activation;
  const CharacterId character = activation.character;
  Task by{.job = Job::Walk, .seat = activation.seat, .character = character};
  by.count = std::exchange(activation.steps, 0);
  if (costs_an_action(referee, option)) {
    --activation.actions;
    activation.has_acted = true;
  }
  referee.then(Task{.job = Job::Window}, Task{.job = Job::Act});

  switch (option.kind()) {
    case Do::Move: by.count = small(referee.stat(character, Stat::Speed)); [[fallthrough]];
    case Do::Step: set_out(referee, by, option.square()); break;
    case Do::Attack: open_fire(referee, {Prompt::Act, by}, option); break;
    case Do::SealDoor: take_tech_test(referee, Job::SealDoor, character, option); break;
    case Do::SealVent: take_tech_test(referee, Job::SealVent, character, option); break;
    case Do::Aim:
      turn_dial(referee, Happened::Aimed, character, referee.field[character].dial + 1);
      break;
    case Do::Interact: interact(referee, by, option); break;
    case Do::Rest: begin_rest(referee, by); break;
    case Do::Play: play(referee, activation.seat, option); break;
    case Do::Use: use_ability(referee, character, option.slot()); break;
    default: change_equipment(referee, activation, option); break;
  }
}

// Comes twice: for A5.6, and once those abilities are resolved.
void deactivate(Referee& referee, const Task& task) {
  const std::optional<Activation>& activation = referee.flow.activation;
  if (task.count > 0 || !activation) {
    referee.now.activation.reset();
    return;
  }
  referee.then(Task{.job = Job::Deactivate, .count = 1});
  trigger(referee, {activation->character}, Timing::EndOfActivation);
}

void finish_tech_test(Referee& referee, const Task& task) {
  if (!take_roll(referee).passes()) return;
  const Field& field = referee.field;
  Event event{.character = character_of(task), .index = task.index};
  if (task.job == Job::Work) {
    use_prop(referee, event.character, PropId{task.index});
    return;
  }
  if (task.job == Job::SealDoor) {
    event.kind = Happened::DoorSealed;
    event.square = referee.map()[DoorId{task.index}].second;
    event.amount = field.barricaded.contains(DoorId{task.index}) ? 0 : 1;
  } else {
    event.kind = Happened::VentSealed;
    event.square = field[EntranceId{task.index}].square;
    event.amount = field[EntranceId{task.index}].is_barricaded ? 0 : 1;
  }
  referee.announce(event);
  spot_blips(referee);
}

void rest(Referee& referee, const Ask& ask, Option option) {
  Task task = ask.task;
  if (option.kind() == Do::Draw) {
    // One at a time, since the first card may change the player's mind.
    if (task.index == 0) {
      referee.then(
          Task{.job = Job::RestDraw, .seat = task.seat, .character = task.character, .index = 1});
    }
    draw_one(referee, task);
  } else if (option.kind() == Do::Recycle) {
    recycle(referee, option.amount());
    task.count = small(task.count - option.amount());
    referee.then(task);
  } else if (option.kind() == Do::Card) {
    recycle(referee, task.seat, option.card());
    --task.count;
    referee.then(task);
  }
}

}  // namespace aliens
