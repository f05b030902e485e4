#include "client/games/aliens/ui/miniature.hpp"

#include <algorithm>

#include "client/games/aliens/ui/look.hpp"

namespace ui::aliens_table {

using namespace aliens;

MapKey miniature_key() {
  static constexpr std::array kKey{MapMark{colour::kBlue, Phrase("The squad starts")},
                                   MapMark{colour::kHive, Phrase("Aliens arrive")},
                                   MapMark{colour::kLit, Phrase("To find or to work")},
                                   MapMark{colour::kGood, Phrase("An exit")}};
  return kKey;
}

void draw_miniature(Canvas& canvas, Rect rect, const Mission& mission) {
  constexpr Colour kFloor{0x2c3648};
  const Plan& plan = mission.map.plan();
  const float size = rect.w / times(std::max({plan.width, plan.height, 1}));
  const Rect whole =
      Rect::around(rect.centre(), size * times(plan.width), size * times(plan.height));
  const auto cell_of = [&](Square square) {
    return Rect{whole.x + size * times(x_of(square)), whole.y + size * times(y_of(square)), size,
                size};
  };
  const auto mark = [&](const std::vector<Square>& squares, Colour colour) {
    for (const Square square : squares) canvas.disc(cell_of(square).centre(), 0.6F * size, colour);
  };

  canvas.fill(rect, colour::kInk, 4);
  for (const Square square : mission.map.floor()) {
    Rect cell = cell_of(square);
    if (plan.north[square] == Edge::Wall) cell.cut_top(size / 4);
    if (plan.west[square] == Edge::Wall) cell.cut_left(size / 4);
    canvas.fill(cell, kFloor);
  }
  mark(mission.start, colour::kBlue);
  mark(mission.spawn_points, colour::kHive);
  mark(mission.exits, colour::kGood);
  mark(mission.computers, colour::kLit);
  if (mission.goals.crates > 0) mark(mission.crates, colour::kLit);
  if (mission.search) mark(mission.search->squares, colour::kLit);
}

}  // namespace ui::aliens_table
