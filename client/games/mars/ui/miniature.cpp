#include "client/games/mars/ui/miniature.hpp"

#include "client/games/mars/ui/look.hpp"

namespace ui::mars_table {

using namespace mars;

namespace {
constexpr Colour kBrick{0x9c3a26};
}  // namespace

MapKey miniature_key() {
  static constexpr std::array kKey{MapMark{colour::kMartian, Phrase("The Martians start")},
                                   MapMark{colour::kBlue, Phrase("The Humans start")},
                                   MapMark{colour::kGood, Phrase("Human soldiers start")},
                                   MapMark{colour::kViolet, Phrase("Guards, or the vault")},
                                   MapMark{colour::kLit, Phrase("An exit, or the uplink")},
                                   MapMark{kBrick, Phrase("Solid wall")},
                                   MapMark{colour::kWhite, Phrase("Low wall")}};
  return kKey;
}

void draw_miniature(Canvas& canvas, Rect rect, const Scenario& scenario) {
  const float size = rect.w / kBoardWidth;
  const auto cell_of = [&](Square square) {
    return Rect{rect.x + size * times(column_of(square) - 1),
                rect.bottom() - size * times(row_of(square)), size, size};
  };
  const auto draw_walls = [&](Walls walls, Colour colour, float thickness) {
    for (const Square square : walls.right)
      canvas.fill(cell_of(square).cut_right(thickness).moved(thickness / 2, 0), colour);
    for (const Square square : walls.above)
      canvas.fill(cell_of(square).cut_top(thickness).moved(0, -thickness / 2), colour);
  };
  const Terrain terrain = scenario.oriented(scenario.terrain, 0);

  canvas.picture(rect, "mars-town", 4);
  for (const Zone zone : ZoneSet::first(kZoneCodes.values.size())) {
    for (const Square square : scenario.zones[zone])
      canvas.fill(cell_of(square), colour_of(zone).faded(0.8F));
  }
  for (const Square square : kEverywhere) {
    const Rect cell = cell_of(square);
    if (terrain.scenery.contains(square))
      canvas.disc(cell.centre(), size / 5, colour::kInk.faded(0.5F));
    if (scenario.exit_points[square] > 0 ||
        (scenario.uplink && scenario.uplink->square == square)) {
      canvas.disc(cell.centre(), 0.42F * size, colour::kInk);
      canvas.disc(cell.centre(), 0.3F * size, colour::kLit);
    }
  }
  draw_walls(terrain.low, colour::kWhite, size / 9);
  draw_walls(terrain.solid, kBrick, size / 5);
}

}  // namespace ui::mars_table
