#include "common/games/aliens/wire/checks.hpp"

#include <algorithm>

namespace wire {
namespace {

using namespace aliens;

bool holds(const Map& map, Square square) {
  return map.plan().contains(x_of(square), y_of(square));
}

bool do_the_cards_add_up(const Position& position) {
  const Endurance& endurance = position.field.endurance;
  base::EnumArray<CardId, int, kMaxCards> seen;
  for (const Member& member : position.field.members) {
    for (const std::optional<CardId> card : member.cards) {
      if (card) ++seen[*card];
    }
  }
  for (const CardId card : endurance.resolving) ++seen[card];
  if (endurance.revealed) ++seen[*endurance.revealed];
  int hidden = 0;
  for (const CardId card : position.content.card_ids()) {
    seen[card] += endurance.discards[card] + endurance.removed[card];
    for (const Hand& hand : endurance.hands) seen[card] += hand[card];
    if (seen[card] > position.content[card].copies) return false;
    hidden += position.content[card].copies - seen[card];
  }
  return hidden == endurance.deck + endurance.exhausted;
}

// The spawn points come first, and then only tunnels.
bool are_the_entrances_right(const Position& position) {
  const auto& entrances = position.field.entrances;
  const std::size_t points = position.mission().spawn_points.size();
  return entrances.size() >= points && entrances.size() <= points + kMaxTunnels &&
         std::ranges::all_of(position.field.entrance_ids(), [&](EntranceId id) {
           return position.field[id].is_tunnel == (std::to_underlying(id) >= points);
         });
}

bool is_about_something(const Position& position, const Ask& ask) {
  const Task& task = ask.task;
  const bool has_character = task.character && position.field[*task.character].is_on_board();
  const bool has_enemy = position.field.present.contains(task.enemy);
  switch (ask.prompt) {
    case Prompt::FaceSentry: return position.map().is_floor(task.square);
    case Prompt::Act:
      return has_character && position.is_active(*task.character) &&
             position.controller(*task.character) == task.seat;
    case Prompt::RestDraw:
    case Prompt::RestRecycle:
    case Prompt::Dash:
    case Prompt::FreeShot:
    case Prompt::Captor: return has_character;
    case Prompt::FullAuto:
      return has_character && position.weapon(*task.character, task.slot) != nullptr &&
             (task.count == 0 || has_enemy);
    case Prompt::DefensiveFire: return has_character && has_enemy;
    case Prompt::Prey:
    case Prompt::Victim: return has_enemy;
    case Prompt::Arrival: return task.index < position.field.setup.players;
    case Prompt::RollWindow: return position.flow.roll.has_value();
    default: return true;
  }
}

bool is_between(int number, int least, int most) { return number >= least && number <= most; }

}  // namespace

bool is_on_the_map(const Content& content, const Field& field) {
  const Map& map = content[field.mission].map;
  const auto is_on_the_floor = [&](const auto& it) { return map.is_floor(it.square); };
  return std::ranges::all_of(field.members,
                             [&](const Member& it) {
                               return it.is_on_board() ? is_on_the_floor(it)
                                                       : holds(map, it.square);
                             }) &&
         std::ranges::all_of(field.present,
                             [&](EnemyId id) { return is_on_the_floor(field[id]); }) &&
         std::ranges::all_of(field.entrances, is_on_the_floor) &&
         std::ranges::all_of(field.props, is_on_the_floor) &&
         std::ranges::all_of(field.sentries, is_on_the_floor);
}

std::optional<std::string_view> flaw_in(const Position& position) {
  const std::optional<Ask>& ask = position.flow.asking;
  if (!is_on_the_map(position.content, position.field)) return "something is off the floor";
  if (!are_the_entrances_right(position)) return "the entrances are not the mission's";
  if (!do_the_cards_add_up(position)) return "the endurance cards do not add up";
  if (ask.has_value() == position.flow.result.has_value()) {
    return "there must be a question or a result, and not both";
  }
  if (ask && !(holds(position.map(), ask->task.square) && is_about_something(position, *ask))) {
    return "a question is about nothing";
  }
  return std::nullopt;
}

bool fits(const Content& content, const Field& field, const Event& event) {
  const Mission& mission = content[field.mission];
  const Map& map = mission.map;
  if (!field.setup.seats().contains(event.seat) || !holds(map, event.square)) return false;
  switch (event.kind) {
    case Happened::MissionBegan:
      return field.setup.is_campaign() || field.setup.mission == event.mission;
    case Happened::Placed:
    case Happened::SentryPlaced:
    case Happened::Stepped:
    case Happened::EnemyArrived:
    case Happened::EnemyStepped:
    case Happened::QuarryFound:
    case Happened::TunnelOpened: return map.is_floor(event.square);

    case Happened::RoundBegan: return is_between(event.amount, 1, kLastRound);
    case Happened::TimeCame: return event.amount < mission.timed.size();
    case Happened::DialSet:
    case Happened::Aimed:
    case Happened::Shaken: return is_between(event.amount, 1, kDieFaces);
    case Happened::Spotted: return is_between(event.amount, 1, kMaxAmount);
    case Happened::Grew: return is_between(event.amount, 0, kMaxTokens);
    case Happened::Hastened:
    case Happened::Frenzied: return is_between(event.amount, 0, kMaxAmount);
    case Happened::ThreatShown: return is_between(event.amount, 0, kThreats.count() - 1);

    case Happened::PropUsed: return event.index < field.props.size();
    case Happened::DoorSealed:
    case Happened::DoorBroken: return map.doors().contains(DoorId{event.index});
    case Happened::VentSealed:
    case Happened::VentBroken: return event.index < field.entrances.size();
    case Happened::SentryFired: return event.index < field.sentries.size();
    case Happened::BlipsRolled: return event.index < mission.boards.size();

    case Happened::Issued:
    case Happened::Returned:
    case Happened::Equipped:
    case Happened::Unequipped:
    case Happened::Dropped:
    case Happened::Spent: return kCardSlots.contains(event.slot);
    default: return true;
  }
}

bool fits(const Position& position, const Ask& ask, Option option) {
  const Field& field = position.field;
  const Content& content = position.content;
  const auto is_among = [](auto ids, unsigned number) {
    return number < 64 && (ids.bits() >> number & 1U) != 0;
  };
  const auto subject_is = [&](auto ids) { return is_among(ids, option.subject()); };
  const auto detail_is = [&](auto ids) { return is_among(ids, option.detail()); };
  const bool is_floor = option.subject() < kSquares && position.map().is_floor(option.square());
  const bool has_character = detail_is(content.character_ids());
  const std::optional<CharacterId> actor = ask.task.character;
  switch (option.kind()) {
    case Do::Aim:
    case Do::Rest: return actor.has_value();
    case Do::Move:
    case Do::Step: return actor && is_floor;
    case Do::Point: return is_floor;
    case Do::Place: return is_floor && has_character;
    case Do::Pick: return subject_is(content.character_ids());
    case Do::Captor: return subject_is(field.present);
    case Do::Player: return subject_is(field.setup.seats());
    case Do::Face: return subject_is(kOrthogonals);
    case Do::Interact: return actor && subject_is(field.prop_ids());
    case Do::SealDoor: return actor && subject_is(position.map().doors());
    case Do::SealVent: return actor && subject_is(field.entrance_ids());
    case Do::Recycle: return is_between(option.amount(), 1, field.endurance.exhausted);
    case Do::Card: return subject_is(content.card_ids());
    case Do::Attack:
      return actor && subject_is(field.present) && detail_is(kCardSlots) &&
             position.weapon(*actor, option.slot()) != nullptr;
    case Do::Use:
      return subject_is(kAllSlots) && has_character &&
             position.ability(option.character(), option.slot()) != nullptr;
    case Do::Equip: return subject_is(content.card_ids()) && has_character;
    case Do::Unequip:
      return subject_is(kCardSlots) && has_character &&
             field[option.character()].cards[option.slot()];
    case Do::Play:
      return subject_is(content.card_ids()) &&
             (content[option.card()].effect.verb == Verb::Stun ? detail_is(field.present)
                                                               : has_character);
    case Do::Embark: return subject_is(content.mission_ids()) && has_character;
    default: return true;
  }
}

}  // namespace wire
