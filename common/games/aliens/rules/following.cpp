#include "common/games/aliens/rules/following.hpp"

#include "common/base/sorting.hpp"

namespace aliens {
namespace {

void take(std::uint8_t& pile, int cards = 1) { pile = small(std::max(0, pile - cards)); }
void give(std::uint8_t& pile, int cards = 1) { pile = small(pile + cards); }

void take_from_deck(Endurance& endurance, int cards = 1) {
  take(endurance.deck, cards);
  take(endurance.above_reshuffle, cards);
}

void arrive(Field& field, EnemyId id, Enemy enemy) {
  field.present.add(id);
  field.enemies[id] = enemy;
}

void leave(Field& field, EnemyId id) {
  field.present.remove(id);
  field.enemies[id] = {};
}

void lay_out(const Mission& mission, Field& field) {
  EnemyId next{};
  const auto add = [&](Breed breed, Square square) {
    arrive(field, std::exchange(next, base::successor(next)), {.breed = breed, .square = square});
  };
  if (mission.search) {
    for (const Square square : mission.search->squares) add(Breed::MissionBlip, square);
    field.unfound.push_back(BlipValue::Quarry);
    for (const BlipValue value : mission.search->decoys) field.unfound.push_back(value);
    base::sort_best_first(field.unfound, [](BlipValue it) { return -std::to_underlying(it); });
  }
  for (const Square square : mission.blips) add(Breed::Blip, square);
  for (const Square square : mission.spawn_points) field.entrances.push_back({.square = square});
  for (const Square square : mission.crates) {
    field.props.push_back({.kind = Prop::Kind::Crate, .square = square});
  }
  for (const Square square : mission.computers) {
    field.props.push_back({.kind = Prop::Kind::Computer, .square = square});
  }
  for (const Threat threat : kThreats) field.tracker.left[threat] = small(mission.tracker[threat]);
}

// Only the campaign's losses outlast a mission.
void begin_mission(const Content& content, Field& field, const Event& event) {
  const Field before = field;
  field = {.setup = before.setup, .campaign = before.campaign, .mission = event.mission};
  const Mission& mission = content[event.mission];
  field.campaign.sought = event.amount > 0 ? std::optional(event.character) : std::nullopt;
  field.campaign.has_resupplied |= mission.role == Role::Resupply;

  const bool is_without_companion = mission.role == Role::BugHunt ||
                                    (mission.search && mission.search->quarry == Quarry::Companion);
  for (const CharacterId id : content.character_ids()) {
    Member& member = field.members[id];
    member.is_facehugged = before[id].is_facehugged;
    if (before[id].status >= Status::Killed) {
      member.status = before[id].status;
    } else if (!content[id].guardian || !is_without_companion) {
      member.status = Status::Waiting;
    }
  }
  field.endurance.removed = before.endurance.removed;
  for (const CardId card : content.card_ids()) {
    give(field.endurance.deck, content[card].copies - field.endurance.removed[card]);
  }
  lay_out(mission, field);
}

void begin_round(Field& field, std::uint8_t round) {
  field.round = round;
  field.phase = Phase::Marines;
  for (Member& member : field.members.values) member.has_activated = false;
}

void begin_phase(Field& field, Phase phase) {
  field.phase = phase;
  field.token.reset();
  if (phase == Phase::Tracker) field.haste = field.frenzy = 0;
}

void end_mission(const Content& content, Field& field, Ending ending) {
  begin_phase(field, Phase::Debrief);
  field.ending = ending;
  if (ending == Ending::Complete && content[field.mission].role == Role::Campaign) {
    give(field.campaign.missions_won);
  }
}

void take_off(Member& member, Status status) {
  member.status = status;
  member.is_down = false;
  if (status != Status::Exited) member.player.reset();
}

void add(auto& list, const auto& item) {
  if (!list.full()) list.push_back(item);
}

void follow_mission(const Content& content, Field& field, const Event& event) {
  Member& member = field.members[event.character];
  switch (event.kind) {
    case Happened::MissionBegan: begin_mission(content, field, event); break;
    case Happened::HeroChosen: member.player = event.seat; break;
    case Happened::HeroLapsed: member.player.reset(); break;
    case Happened::Eliminated: field.eliminated.add(event.seat); break;
    case Happened::Benched:
    case Happened::Rescued: take_off(member, Status::Absent); break;
    case Happened::Placed:
      member.status = Status::OnBoard;
      member.square = event.square;
      break;
    case Happened::SentryPlaced:
      add(field.sentries, Sentry{event.square, event.facing, kSentryAmmunition});
      break;
    case Happened::RoundBegan: begin_round(field, event.amount); break;
    case Happened::PhaseBegan: begin_phase(field, event.phase); break;
    case Happened::TurnBegan: field.token = event.seat; break;
    case Happened::MissionEnded: end_mission(content, field, event.ending); break;
    case Happened::CampaignEnded: field.campaign.score = event.amount; break;
    default: break;
  }
}

void barricade_door(Field& field, const Event& event, bool is_on) {
  const Doors door{DoorId{event.index}};
  field.barricaded = is_on ? field.barricaded | door : field.barricaded - door;
}

void barricade_vent(Field& field, const Event& event, bool is_on) {
  if (event.index < field.entrances.size()) field.entrances[event.index].is_barricaded = is_on;
}

void follow_character(Field& field, const Event& event) {
  Member& member = field.members[event.character];
  switch (event.kind) {
    case Happened::Activated: member.has_activated = true; break;
    case Happened::DialSet:
    case Happened::Aimed:
    case Happened::Shaken: member.dial = event.amount; break;
    case Happened::Stepped: member.square = event.square; break;
    case Happened::Exited: take_off(member, Status::Exited); break;
    case Happened::Killed: take_off(member, Status::Killed); break;
    case Happened::Captured: take_off(member, Status::Captured); break;
    case Happened::PropUsed:
      if (event.index < field.props.size()) field.props[event.index].is_done = true;
      break;
    case Happened::DoorSealed: barricade_door(field, event, event.amount > 0); break;
    case Happened::VentSealed: barricade_vent(field, event, event.amount > 0); break;
    case Happened::KnockedDown: member.is_down = true; break;
    case Happened::StoodUp: member.is_down = false; break;
    case Happened::Facehugged: member.is_facehugged = true; break;
    default: break;
  }
}

void find_quarry(const Content& content, Field& field, const Event& event) {
  leave(field, event.enemy);
  field.unfound.remove(BlipValue::Quarry);
  const std::optional<Search>& search = content[field.mission].search;
  if (search && search->quarry == Quarry::Cocoon) {
    add(field.props, Prop{.kind = Prop::Kind::Cocoon, .square = event.square});
  }
}

void rebuild_tracker(const Content& content, Tracker& tracker) {
  for (const TrackerId card : content.tracker_ids()) {
    give(tracker.left[content[card].threat], std::exchange(tracker.discards[card], 0));
  }
  tracker.is_rebuilt = true;
}

void follow_enemy(const Content& content, Field& field, const Event& event) {
  Enemy& enemy = field.enemies[event.enemy];
  switch (event.kind) {
    case Happened::EnemyArrived:
      arrive(field, event.enemy, {.breed = event.breed, .square = event.square});
      break;
    case Happened::EnemyStepped: enemy.square = event.square; break;
    case Happened::Spotted:
      if (enemy.breed == Breed::MissionBlip) field.unfound.remove(BlipValue{event.amount});
      enemy.breed = Breed::Alien;
      enemy.tokens = event.amount;
      take(enemy.tokens);
      break;
    case Happened::QuarryFound: find_quarry(content, field, event); break;
    case Happened::Wounded: take(enemy.tokens); break;
    case Happened::Slain:
    case Happened::EnemyLeft: leave(field, event.enemy); break;
    case Happened::Grew: enemy.tokens = event.amount; break;
    case Happened::DoorBroken: barricade_door(field, event, false); break;
    case Happened::VentBroken: barricade_vent(field, event, false); break;
    case Happened::TunnelOpened:
      add(field.entrances, Entrance{.square = event.square, .is_tunnel = true});
      break;
    case Happened::SentryFired:
      if (event.index < field.sentries.size()) {
        std::uint16_t& left = field.sentries[event.index].ammunition;
        left = static_cast<std::uint16_t>(std::max(0, left - content.sentry_step));
      }
      break;
    case Happened::Hastened: field.haste = event.amount; break;
    case Happened::Frenzied: field.frenzy = event.amount; break;
    case Happened::TrackerDrawn:
      take(field.tracker.left[content[event.tracker].threat]);
      give(field.tracker.discards[event.tracker]);
      field.tracker.last = event.tracker;
      field.tracker.next.reset();
      break;
    case Happened::TrackerRebuilt: rebuild_tracker(content, field.tracker); break;
    case Happened::ThreatShown:
      field.tracker.next = Threat{std::min(event.amount, small(2))};
      break;
    default: break;
  }
}

// Each of these moves one card, or a few, from one zone to another.
void follow_cards(Field& field, const Event& event) {
  Endurance& zones = field.endurance;
  std::uint8_t& in_hand = zones.hands[event.seat][event.card];
  std::uint8_t& discarded = zones.discards[event.card];
  const auto set_slot = [&](std::optional<CardId> card) {
    if (kCardSlots.contains(event.slot)) field.members[event.character].cards[event.slot] = card;
  };
  const auto move = [](std::uint8_t& from, std::uint8_t& to, int cards = 1) {
    take(from, cards);
    give(to, cards);
  };
  switch (event.kind) {
    case Happened::Issued:
      set_slot(event.card);
      take(zones.deck);
      break;
    case Happened::Returned:
      set_slot({});
      give(zones.deck);
      break;
    case Happened::Shuffled: zones.above_reshuffle = zones.deck; break;
    case Happened::Drew:
      take_from_deck(zones);
      give(in_hand);
      break;
    case Happened::Exhausted:
      take_from_deck(zones, event.amount);
      give(zones.exhausted, event.amount);
      break;
    case Happened::Worn: move(zones.exhausted, discarded); break;
    case Happened::Revealed:
      zones.revealed = event.card;
      zones.deck > 0 ? take_from_deck(zones) : take(zones.exhausted);
      break;
    case Happened::PutBack:
      zones.revealed.reset();
      give(event.amount > 0 ? zones.exhausted : zones.deck);
      break;
    case Happened::Recycled: move(zones.exhausted, zones.deck, event.amount); break;
    case Happened::HandedBack: move(in_hand, zones.deck); break;
    case Happened::Discarded: move(in_hand, discarded); break;
    case Happened::Burnt:
      take_from_deck(zones);
      give(discarded);
      break;
    case Happened::Equipped:
      set_slot(event.card);
      take(in_hand);
      break;
    case Happened::Unequipped:
      set_slot({});
      give(in_hand);
      break;
    case Happened::Dropped:
      set_slot({});
      give(discarded);
      break;
    case Happened::Spent:
      set_slot({});
      give(zones.exhausted);
      break;
    case Happened::Played:
      add(zones.resolving, event.card);
      take(in_hand);
      break;
    case Happened::Resolved:
      zones.resolving.remove(event.card);
      give(zones.exhausted);
      break;
    case Happened::Reclaimed: move(discarded, zones.deck); break;
    case Happened::Removed: move(discarded, zones.removed[event.card]); break;
    case Happened::Regained: move(zones.removed[event.card], zones.deck); break;
    default: break;
  }
}

}  // namespace

void follow(const Content& content, Field& field, const Event& event) {
  if (event.kind < Happened::Activated) {
    follow_mission(content, field, event);
    return;
  }
  if (event.kind < Happened::EnemyArrived) {
    follow_character(field, event);
    return;
  }
  if (event.kind < Happened::Issued) {
    follow_enemy(content, field, event);
    return;
  }
  follow_cards(field, event);
}

}  // namespace aliens
