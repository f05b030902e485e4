#include "common/games/mars/rules/movement.hpp"

#include <algorithm>

namespace mars {
namespace {

Squares entrances(const Position& position, FigureId figure) {
  const Force& force = position.force_of(figure);
  if (force.enters) return force.squares;
  if (position.scenario.reserve) return position.scenario.reserve->entrances;
  return edge_open_to(position, position.side_of(figure));
}

Squares first_steps(const Position& position, FigureId figure, Squares full) {
  if (!position.is_on_board(figure)) return entrances(position, figure) - full;
  if (position.is_pinned(figure)) return {};
  return position.field.terrain.steps_from({position.square_of(figure)}) - full;
}

// M12.7
Squares tether_of(const Position& position, FigureId figure) {
  const std::optional<FigureId> lover = position.lover_of(figure);
  if (!lover || !position.is_on_board(*lover) || !position.is_on_board(figure)) return kEverywhere;
  const Square there = position.square_of(*lover);
  return within(std::max(1, distance(position.square_of(figure), there)), there);
}

Figures due(const Position& position, Side side) {
  const Field& field = position.field;
  return (field.those[Whereabouts::Awaited] & field.forces[side]).where([&](FigureId id) {
    return std::cmp_less_equal(position.force_of(id).round, field.round) &&
           !deployment_squares(position, id).empty();
  });
}

}  // namespace

Reach reach_of(const Position& position, FigureId figure, int steps) {
  const Squares full = position.full_squares();
  const Squares first = first_steps(position, figure, full);
  const Squares tether = tether_of(position, figure);
  if (steps < 2) return {.near = first & tether};
  const Squares onward = first - position.held_by(enemy_of(position.side_of(figure)));
  Squares second = position.field.terrain.steps_from(onward) - full - first;
  if (position.is_on_board(figure)) second.remove(position.square_of(figure));
  return {.near = first & tether, .far = second & tether};
}

base::Bounded<Square, 2> path_to(const Position& position, FigureId figure, Square destination) {
  const Field& field = position.field;
  const Side side = position.side_of(figure);
  const Squares first = first_steps(position, figure, position.full_squares());
  if (first.contains(destination)) return {destination};
  const Squares ways =
      (first & field.terrain.steps_from({destination})) - position.held_by(enemy_of(side));
  const auto appeal = [&](Square way) {
    const bool is_straight =
        column_of(way) == column_of(destination) || row_of(way) == row_of(destination);
    return std::tuple(field.loot_dropped == way, field.counters.face_up[side].contains(way),
                      field.counters.face_down.contains(way), is_straight);
  };
  return {destination, *std::ranges::max_element(ways, {}, appeal)};
}

std::optional<int> exit_points(const Position& position, FigureId figure, Square square) {
  const Scenario& scenario = position.scenario;
  if (position.field.loot_carrier == figure && scenario.loot &&
      scenario.loot->exits.contains(square)) {
    return scenario.loot->points;
  }
  const bool may_leave = scenario.leavers.contains(position.field.figures[figure].profile);
  if (may_leave && scenario.exit_points[square] > 0) return scenario.exit_points[square];
  return std::nullopt;
}

Square scattered(const Position& position, Square from, Direction direction, int squares,
                 Squares stops) {
  const Squares full = position.full_squares();
  for (; squares > 0; --squares) {
    const std::optional<Square> next = neighbour(from, direction);
    if (!next || !(position.field.terrain.steps_from({from}) - full).contains(*next)) break;
    from = *next;
    if (stops.contains(from)) break;
  }
  return from;
}

Squares edge_open_to(const Position& position, Side side) {
  if (!position.scenario.conquest) return kEdge;
  Squares held;
  for (const Zone zone : position.field.zones[side]) held |= position.scenario.zones[zone];
  return held & kEdge;
}

std::optional<FigureId> next_to_deploy(const Position& position) {
  const Field& field = position.field;
  const Figures martians = due(position, Side::Martians);
  const Figures humans = due(position, Side::Humans);
  const bool humans_are_next =
      position.scenario.is_chaos &&
      field.on_board(Side::Humans).count() <= field.on_board(Side::Martians).count();
  if (!humans.empty() && (martians.empty() || humans_are_next)) return humans.front();
  return martians.empty() ? std::nullopt : std::optional(martians.front());
}

Squares deployment_squares(const Position& position, FigureId figure) {
  const Force& force = position.force_of(figure);
  const Squares open = force.squares & position.open_to(force.side);
  if (!force.fills) return open;
  const Squares empty = open - position.held_by(force.side);
  const Figures awaited = position.field.those[Whereabouts::Awaited].where(
      [&](FigureId id) { return position.force_of(id).squares == force.squares; });
  return awaited.count() <= empty.count() ? empty : open;
}

}  // namespace mars
