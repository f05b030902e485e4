#include "common/mars/rules/following.hpp"

#include <algorithm>

namespace mars {
namespace {

using Kind = SeenEvent::Kind;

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
  if (event.kind == Kind::CounterRevealed) {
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

bool leaves_a_hand(Kind kind) {
  return kind == Kind::Discarded || kind == Kind::Played || kind == Kind::Laid;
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
    field.zones[Side::Humans] = scenario.conquest->zones & Zones{Zone::Blue};
  }
  return field;
}

void follow(const Content& content, Field& field, const SeenEvent& event) {
  const FigureId id = event.figure;
  std::uint8_t& heroic_points = field.figures[id].heroic_points;
  if (leaves_a_hand(event.kind)) add(field.hand_sizes[event.side], -1);
  switch (event.kind) {
    case Kind::PieceMoved: field.terrain.move(event.from, event.to); break;
    case Kind::Oriented:
      field.terrain = content[field.setup.scenario].oriented(field.terrain, event.amount);
      field.is_oriented = true;
      break;
    case Kind::HeroChosen: make_new(content, field, id, event.profile); break;
    case Kind::CounterLaid: field.counters.face_down.add(event.square); break;
    case Kind::Deployed:
      if (field.whereabouts(id) == Whereabouts::Dead) field.marked.add(id);  // by a card
      make_new(content, field, id, field.figures[id].profile);
      stand_on(field, id, event.square);
      break;
    case Kind::RoundBegan: field.round = event.amount; break;
    case Kind::RoundEnded:
      field.marked = {};
      begin_turn(field, std::nullopt);
      break;
    case Kind::TurnBegan: begin_turn(field, event.side); break;
    case Kind::Summoned:
      make_new(content, field, id, field.figures[id].profile);
      field.put(id, Whereabouts::Entering);
      break;

    case Kind::Activated:
    case Kind::Frozen: field.marked.add(id); break;
    case Kind::Moved:
    case Kind::Scattered: stand_on(field, id, event.square); break;
    case Kind::Exited: take_off(field, id, Whereabouts::Gone); break;
    case Kind::Dismissed:
    case Kind::Killed: take_off(field, id, Whereabouts::Dead); break;
    case Kind::Reserved: take_off(field, id, Whereabouts::InReserve); break;
    case Kind::StoodUp: field.rattled.remove(id); break;
    case Kind::Rattled: field.rattled.add(id); break;

    case Kind::Saved:
    case Kind::ExtraAction:
    case Kind::SkillUsed:
    case Kind::UplinkMade: add(heroic_points, -1); break;
    case Kind::PointGained: add(heroic_points, 1); break;
    case Kind::PointsLapsed: add(heroic_points, -event.amount); break;
    case Kind::Tinkered: follow_tinkering(field, event); break;

    case Kind::CounterRevealed:
    case Kind::CounterCollected: follow_counter(field.counters, event); break;
    case Kind::CivilianAppeared:
      make_new(content, field, id, event.profile);
      stand_on(field, id, event.square);
      break;
    case Kind::CivilianTaken:
      take_off(field, id, Whereabouts::Gone);
      add(field.counters.collected[event.side], 1);
      break;
    case Kind::LootDropped: field.loot_dropped = event.square; break;
    case Kind::LootTaken:
      field.loot_dropped.reset();
      field.loot_carrier = id;
      break;
    case Kind::ZoneTaken:
      field.zones[enemy_of(event.side)].remove(event.zone);
      field.zones[event.side].add(event.zone);
      break;
    case Kind::Scored: add(field.victory_points[event.side], event.amount); break;

    case Kind::Drew: add(field.hand_sizes[event.side], 1, kHandSize); break;
    case Kind::EventDrawn:
    case Kind::EventSkipped:
    case Kind::Discarded:
    case Kind::Played: add(field.discards[event.card.value_or(CardId{})], 1); break;
    case Kind::Reshuffled: field.discards = {}; break;
    case Kind::Laid: lay(field, event); break;
    case Kind::Triggered: use_up(field, event.row); break;
    case Kind::Collapsed: collapse(field.terrain, event.squares); break;
    case Kind::MarkerPlaced:
      if (!field.markers.full())
        field.markers.push_back({event.card.value_or(CardId{}), event.square});
      break;
    case Kind::MarkerMoved:
      if (event.amount < field.markers.size()) field.markers[event.amount].square = event.square;
      break;

    case Kind::Passed:
    case Kind::Shot:
    case Kind::Attacked:
    case Kind::Covered:
    case Kind::Rolled:
    case Kind::Unharmed:
    case Kind::NerveRolled:
    case Kind::Struck: break;
  }
}

void follow(Hand& hand, const SeenEvent& event) {
  if (!event.card) return;
  if (event.kind == Kind::Drew && !hand.full()) hand.push_back(*event.card);
  if (leaves_a_hand(event.kind)) hand.remove(*event.card);
}

}  // namespace mars
