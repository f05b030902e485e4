#include "common/games/mars/rules/following.hpp"

#include <algorithm>

namespace mars {
namespace {

using EventKind = SeenEvent::Kind;

void add(std::uint8_t& count, int amount, int most = UINT8_MAX) {
  count = static_cast<std::uint8_t>(std::clamp(count + amount, 0, most));
}

void make_new(const Content& content, Field& field, FigureId id, ProfileId profile) {
  field.figures[id] = {.profile = profile,
                       .square = field.figures[id].square,
                       .heroic_points = static_cast<std::uint8_t>(content[profile].heroic_points)};
  field.unchosen.remove(id);
}

void stand_on(Field& field, FigureId id, Square square) {
  field.put(id, Whereabouts::OnBoard);
  field.figures[id].square = square;
}

void take_off(Field& field, FigureId id, Whereabouts where) {
  field.put(id, where);
  field.marked.remove(id);
  field.rattled.remove(id);
  if (field.loot_carrier == id) field.loot_carrier.reset();
}

void follow_counter(Counters& counters, const SeenEvent& event) {
  if (event.kind == EventKind::CounterRevealed) {
    counters.face_down.remove(event.square);
    counters.face_up[event.side].add(event.square);
    add(counters.revealed[event.side], 1);
  } else {
    counters.face_up[event.side].remove(event.square);
    add(counters.collected[event.side], 1);
  }
}

void follow_tinkering(Field& field, const SeenEvent& event) {
  Figure& figure = field.figures[event.figure];
  field.counters.face_up[Side::Humans].remove(figure.square);
  figure.has_blaster = figure.has_blaster || event.weapon == Weapon::Blaster;
  figure.has_freeze_pistol = figure.has_freeze_pistol || event.weapon == Weapon::FreezePistol;
}

void lay(Field& field, const SeenEvent& event) {
  const std::size_t index = std::min<std::size_t>(std::to_underlying(event.row), field.rows.size());
  if (index == decltype(field.rows)::capacity() || !event.card) return;
  if (index == field.rows.size()) field.rows.push_back({.side = event.side, .card = *event.card});
  add(field.rows[index].cards, 1, kLongestRow);
  field.rows[index].is_fresh = true;
}

void use_up(Field& field, RowId id) {
  if (!field.row_ids().contains(id)) return;
  add(field.discards[field[id].card], field[id].cards);
  field.rows.erase(&field.rows[std::to_underlying(id)]);
}

void begin_turn(Field& field, std::optional<Side> side) {
  field.turn = side;
  for (Row& row : field.rows) row.is_fresh = false;
}

void collapse(Terrain& terrain, Squares squares) {
  const Walls fallen = terrain.solid & Walls::around(squares);
  terrain.solid = terrain.solid - fallen;
  terrain.low = terrain.low | fallen;
}

bool leaves_a_hand(EventKind kind) {
  return kind == EventKind::Discarded || kind == EventKind::Played || kind == EventKind::Laid;
}

}  // namespace

Field opening_field(const Content& content, const Setup& setup) {
  const Scenario& scenario = content[setup.scenario];
  Field field{.setup = setup, .terrain = scenario.terrain};
  field.those[Whereabouts::Unused] = Figures::first(kMaxFigures);
  for (const Force& force : scenario.forces) {
    for (int made = 0; made < force.figures; ++made) {
      const FigureId id = field.those[Whereabouts::Unused].front();
      field.put(id, force.enters ? Whereabouts::Entering : Whereabouts::Awaited);
      field.forces[force.side].add(id);
      make_new(content, field, id, force.profile.value_or(ProfileId{}));
      if (!force.profile) field.unchosen.add(id);
      if (scenario.loot && scenario.loot->carrier == force.profile) field.loot_carrier = id;
    }
  }
  if (scenario.conquest) {
    field.zones[Side::Martians] = scenario.conquest->zones.without(Zone::Blue);
    field.zones[Side::Humans] = scenario.conquest->zones & ZoneSet{Zone::Blue};
  }
  return field;
}

void follow(const Content& content, Field& field, const SeenEvent& event) {
  const FigureId id = event.figure;
  std::uint8_t& heroic_points = field.figures[id].heroic_points;
  if (leaves_a_hand(event.kind)) add(field.hand_sizes[event.side], -1);
  switch (event.kind) {
    case EventKind::PieceMoved: field.terrain.move(event.from, event.to); break;
    case EventKind::Oriented:
      field.terrain = content[field.setup.scenario].oriented(field.terrain, event.amount);
      field.is_oriented = true;
      break;
    case EventKind::HeroChosen: make_new(content, field, id, event.profile); break;
    case EventKind::HandedOver:
      field.handed_over = field.handed_over.contains(id) ? field.handed_over.without(id)
                                                         : field.handed_over | Figures{id};
      break;
    case EventKind::CounterLaid: field.counters.face_down.add(event.square); break;
    case EventKind::Deployed:
      if (field.whereabouts(id) == Whereabouts::Dead) field.marked.add(id);  // by a card
      make_new(content, field, id, field.figures[id].profile);
      stand_on(field, id, event.square);
      break;
    case EventKind::RoundBegan: field.round = event.amount; break;
    case EventKind::RoundEnded:
      field.marked = {};
      begin_turn(field, std::nullopt);
      break;
    case EventKind::TurnBegan: begin_turn(field, event.side); break;
    case EventKind::Summoned:
      make_new(content, field, id, field.figures[id].profile);
      field.put(id, Whereabouts::Entering);
      break;

    case EventKind::Activated:
    case EventKind::Frozen: field.marked.add(id); break;
    case EventKind::Moved:
    case EventKind::Scattered: stand_on(field, id, event.square); break;
    case EventKind::Exited: take_off(field, id, Whereabouts::Gone); break;
    case EventKind::Dismissed:
    case EventKind::Killed: take_off(field, id, Whereabouts::Dead); break;
    case EventKind::Reserved: take_off(field, id, Whereabouts::InReserve); break;
    case EventKind::StoodUp: field.rattled.remove(id); break;
    case EventKind::Rattled: field.rattled.add(id); break;

    case EventKind::Saved:
    case EventKind::ExtraAction:
    case EventKind::SkillUsed:
    case EventKind::UplinkMade: add(heroic_points, -1); break;
    case EventKind::PointGained: add(heroic_points, 1); break;
    case EventKind::PointsLapsed: add(heroic_points, -event.amount); break;
    case EventKind::Tinkered: follow_tinkering(field, event); break;

    case EventKind::CounterRevealed:
    case EventKind::CounterCollected: follow_counter(field.counters, event); break;
    case EventKind::CivilianAppeared:
      make_new(content, field, id, event.profile);
      stand_on(field, id, event.square);
      break;
    case EventKind::CivilianTaken:
      take_off(field, id, Whereabouts::Gone);
      add(field.counters.collected[event.side], 1);
      break;
    case EventKind::LootDropped: field.loot_dropped = event.square; break;
    case EventKind::LootTaken:
      field.loot_dropped.reset();
      field.loot_carrier = id;
      break;
    case EventKind::ZoneTaken:
      field.zones[enemy_of(event.side)].remove(event.zone);
      field.zones[event.side].add(event.zone);
      break;
    case EventKind::Scored: add(field.victory_points[event.side], event.amount); break;

    case EventKind::Drew: add(field.hand_sizes[event.side], 1, kHandSize); break;
    case EventKind::EventDrawn:
    case EventKind::EventSkipped:
    case EventKind::Discarded:
    case EventKind::Played: add(field.discards[event.card.value_or(CardId{})], 1); break;
    case EventKind::Reshuffled: field.discards = {}; break;
    case EventKind::Laid: lay(field, event); break;
    case EventKind::Triggered: use_up(field, event.row); break;
    case EventKind::Collapsed: collapse(field.terrain, event.squares); break;
    case EventKind::MarkerPlaced:
      if (!field.markers.full())
        field.markers.push_back({event.card.value_or(CardId{}), event.square});
      break;
    case EventKind::MarkerMoved:
      if (event.amount < field.markers.size()) field.markers[event.amount].square = event.square;
      break;

    case EventKind::Passed:
    case EventKind::Shot:
    case EventKind::Attacked:
    case EventKind::Covered:
    case EventKind::Rolled:
    case EventKind::Unharmed:
    case EventKind::NerveRolled:
    case EventKind::Struck: break;
  }
}

void follow(Hand& hand, const SeenEvent& event) {
  if (!event.card) return;
  if (event.kind == EventKind::Drew && !hand.full()) hand.push_back(*event.card);
  if (leaves_a_hand(event.kind)) hand.remove(*event.card);
}

}  // namespace mars
