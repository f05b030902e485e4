// Maps and terrain, which a content file draws in characters, top row first.

#include "common/games/mars/content/reading.hpp"

namespace mars {
namespace {

constexpr std::string_view kZoneLetters = "rbgvABCD";
constexpr std::size_t kDrawingWidth = 2 * kBoardWidth - 1;

// Calls `mark` with each character's column and row, from nought at the bottom left. It says
// whether the character belongs there.
void read_drawing(const Value& value, std::size_t height,
                  const std::function<bool(char, int, int)>& mark) {
  const std::vector<Value> rows = value.list(height);
  if (rows.size() != height) value.reject(fmt::format("this drawing has {} rows", height));
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const std::string row = rows[index].text(kDrawingWidth);
    bool fits = row.size() == kDrawingWidth;
    for (std::size_t column = 0; fits && column < row.size(); ++column) {
      fits = mark(row[column], static_cast<int>(column), static_cast<int>(height - 1 - index));
    }
    if (!fits) {
      rows[index].reject(
          fmt::format("a row has {} characters, each of them right for its place", kDrawingWidth));
    }
  }
}

}  // namespace

void read_map(const Value& rows, Scenario& scenario, Squares& uplinks) {
  read_drawing(rows, kBoardWidth, [&](char letter, int x, int y) {
    if (x % 2 == 1) return letter == ' ';
    const Square square = square_at(x / 2 + 1, y + 1);
    if (const std::size_t zone = kZoneLetters.find(letter); zone != std::string_view::npos) {
      scenario.zones[static_cast<Zone>(zone)].add(square);
    } else if (letter >= '1' && letter <= '8' && kEdge.contains(square)) {
      scenario.exit_points[square] = static_cast<std::uint8_t>(letter - '0');
    } else if (letter == 'u') {
      uplinks.add(square);
    } else {
      return letter == '.';
    }
    return true;
  });
}

Terrain read_terrain(const Value& rows) {
  Terrain terrain;
  read_drawing(rows, kDrawingWidth, [&](char letter, int x, int y) {
    const Square square = square_at(x / 2 + 1, y / 2 + 1);
    if (x % 2 == y % 2) {
      if (x % 2 == 0 && letter == 'o') terrain.scenery.add(square);
      return x % 2 == 0 ? letter == 'o' || letter == '.' : letter == ' ';
    }
    const bool upright = x % 2 == 1;
    const Spot side{square, upright ? Spot::Part::Right : Spot::Part::Above};
    const std::string_view solid_low_and_open = upright ? "|: " : "=-'";
    if (letter == solid_low_and_open[0]) terrain.solid.add(side);
    if (letter == solid_low_and_open[1]) terrain.low.add(side);
    return solid_low_and_open.contains(letter);
  });
  if (terrain.pieces() > kTerrainPieces) {
    rows.reject(fmt::format("there are only {} pieces of terrain", kTerrainPieces));
  }
  return terrain;
}

}  // namespace mars
