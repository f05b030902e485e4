#include <fmt/format.h>

#include "client/games/mars/cli/table_text.hpp"
#include "common/games/mars/rules/position.hpp"
#include "common/games/mars/text/names.hpp"

namespace cli {
namespace {

using namespace mars;

char feature_on(const Position& position, Square square) {
  const Counters& counters = position.field.counters;
  const Scenario& scenario = position.scenario;
  if (scenario.uplink && scenario.uplink->square == square) return '!';
  if (position.field.loot_dropped == square) return '!';
  if ((counters.face_down | counters.face_up[Side::Martians] | counters.face_up[Side::Humans])
          .contains(square)) {
    return '?';
  }
  return position.field.terrain.scenery.contains(square) ? '#' : ' ';
}

std::string cell(const Position& position, Square square) {
  const int martians = position.in(square, Side::Martians).count();
  const int humans = position.in(square, Side::Humans).count();
  const int all = position.in(square).count();
  char who = martians > 0 ? 'M' : 'H';
  if (martians > 0 && humans > 0) who = 'X';
  if (martians + humans == 0) who = 'c';
  return (all == 0 ? " ." : fmt::format("{}{}", who, all)) + feature_on(position, square);
}

}  // namespace

std::string map_text(const client::MarsModel& table) {
  const Position position(table.content(), table.view.board);
  const auto wall = [&](Spot spot, std::string_view solid, std::string_view low) {
    const std::optional<Piece> piece = table.field().terrain.at(spot);
    if (!piece) return std::string(solid.size(), ' ');
    return std::string(piece == Piece::SolidWall ? solid : low);
  };

  std::string text;
  for (int row = kBoardWidth; row >= 1; --row) {
    std::string above = "  ";
    std::string line = fmt::format("{} ", row);
    for (const Square square : whole_row(row)) {
      above += wall({square, Spot::Part::Above}, "===", "---") + " ";
      line += cell(position, square) + wall({square, Spot::Part::Right}, "|", ":");
    }
    text += fmt::format("{}\n{}\n", above, line);
  }
  return text + "   1   2   3   4   5   6   7   8\n" +
         tr("M Martians, H Humans, X both, c civilians, # scenery, ? counter, ! goal. "
            "Solid walls are | and =, and low ones : and -.") +
         "\n";
}

}  // namespace cli
