#include <utility>

#include "common/games/aliens/rules/referee.hpp"

namespace aliens {
namespace {

// A2.3: whose guardian this is, if she is in the squad.
Characters wards_of(const Position& position, CharacterId guardian) {
  return position.squad().where(
      [&](CharacterId id) { return position.content[id].guardian == guardian; });
}

void discard_hand(Referee& referee, Seat seat) {
  const Hand hand = referee.field.endurance.hands[seat];
  for (const CardId card : hand.kinds()) {
    for (int copy = 0; std::cmp_less(copy, hand[card]); ++copy) {
      referee.announce({.kind = Happened::Discarded, .seat = seat, .card = card});
    }
  }
}

}  // namespace

// A6.2
void hit(Referee& referee, EnemyId enemy) {
  if (referee.field[enemy].tokens > 0) {
    referee.announce(Happened::Wounded, enemy);
    return;
  }
  remove(referee, Happened::Slain, enemy);
}

void remove(Referee& referee, Happened how, EnemyId enemy) {
  const BlipValue value = std::exchange(referee.state.values[enemy], {});
  if (referee.field[enemy].breed == Breed::Blip) referee.state.pool.push_back(value);
  referee.now.waiting.remove(enemy);
  referee.now.unmoved.remove(enemy);
  referee.announce(how, enemy);
}

void knock_down(Referee& referee, CharacterId character) {
  referee.announce(Happened::KnockedDown, character);
  referee.now.holding = {};  // a player may now want a card that they were keeping
}

// A7.10
void lose(Referee& referee, Happened how, CharacterId character) {
  const Member member = referee.field[character];
  referee.announce(how, character);
  for (const Slot slot : kCardSlots) {
    if (const std::optional<CardId> card = member.cards[slot]) {
      referee.announce(
          {.kind = Happened::Dropped, .character = character, .slot = slot, .card = *card});
    }
  }
  if (!member.player) return;
  for (const CharacterId ward : wards_of(referee, character) & referee.heroes_of(*member.player)) {
    referee.announce(Happened::HeroLapsed, ward);
  }
  if (!referee.heroes_of(*member.player).empty()) return;
  discard_hand(referee, *member.player);
  referee.then(Task{.job = Job::Promote, .seat = *member.player});
}

void offer_heroes(Referee& referee, const Task& task, Prompt prompt) {
  if (!referee.grunts().empty()) {
    referee.ask(prompt, task);
    return;
  }
  referee.announce({.kind = Happened::Eliminated, .seat = task.seat});
}

void make_hero(Referee& referee, Seat seat, CharacterId character) {
  referee.announce({.kind = Happened::HeroChosen, .seat = seat, .character = character});
  for (const CharacterId ward : wards_of(referee, character) & referee.grunts()) {
    referee.announce({.kind = Happened::HeroChosen, .seat = seat, .character = ward});
  }
}

}  // namespace aliens
