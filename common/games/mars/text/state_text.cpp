#include "common/games/mars/text/state_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/games/mars/text/names.hpp"

namespace mars {
namespace {

void add_walls(const Terrain& terrain, Square square, std::vector<std::string>& out) {
  for (const Direction direction : kStraightDirections) {
    const std::optional<Spot> side = Spot::beside(square, direction);
    const std::optional<Piece> piece = side ? terrain.at(*side) : std::nullopt;
    if (!piece) continue;
    const std::string beyond = name_of(neighbour(square, direction).value());
    out.push_back(piece == Piece::SolidWall ? tr("a solid wall towards {}", beyond)
                                            : tr("a low wall towards {}", beyond));
  }
}

void add_goals(const Position& position, Square square, std::vector<std::string>& out) {
  const Scenario& scenario = position.scenario;
  for (const Zone zone : ZoneSet::first(scenario.zones.values.size())) {
    if (scenario.zones[zone].contains(square)) out.push_back(name_of(zone));
  }
  if (scenario.exit_points[square] > 0) {
    out.push_back(tr("an exit, worth {} VP", scenario.exit_points[square]));
  }
  if (scenario.uplink && scenario.uplink->square == square) out.push_back(tr("the uplink"));
  if (position.field.loot_dropped == square) out.push_back(tr("the loot"));
}

}  // namespace

std::string standing_text(const Position& position, FigureId figure) {
  const Field& field = position.field;
  const Figure& itself = field.figures[figure];
  // Translators: these describe a figure, in a list.
  std::vector parts{position.is_on_board(figure) ? name_of(itself.square) : tr("off the board")};
  const bool is_acting = position.flow.activation && position.flow.activation->figure == figure;
  if (!is_acting && !field.civilians().contains(figure)) {
    parts.push_back(field.marked.contains(figure) ? tr("has acted") : tr("yet to act"));
  }
  if (position.is_rattled(figure)) parts.push_back(tr("rattled"));
  if (position.profile(figure).heroic_points > 0) {
    parts.push_back(tr_n("{} heroic point", "{} heroic points", itself.heroic_points));
  }
  if (itself.has_blaster) parts.push_back(name_of(Weapon::Blaster));
  if (itself.has_freeze_pistol) parts.push_back(name_of(Weapon::FreezePistol));
  if (field.loot_carrier == figure) parts.push_back(tr("carries the loot"));
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::vector<std::string> features_of(const Position& position, Square square) {
  const Field& field = position.field;
  std::vector<std::string> all;
  add_goals(position, square, all);
  // Translators: these describe a square, in a list.
  if (field.counters.face_down.contains(square)) all.push_back(tr("a face-down counter"));
  if (field.counters.face_up[Side::Martians].contains(square)) all.push_back(tr("a critter"));
  if (field.counters.face_up[Side::Humans].contains(square)) all.push_back(tr("an artefact"));
  for (const Marker& marker : field.markers) {
    if (marker.square == square) all.push_back(position.content[marker.card].faces[{}].name);
  }
  if (field.terrain.scenery.contains(square)) all.push_back(tr("scenery"));
  add_walls(field.terrain, square, all);
  return all;
}

}  // namespace mars
