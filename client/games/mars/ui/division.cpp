#include "client/games/mars/ui/frame.hpp"
#include "common/games/mars/rules/seats.hpp"

namespace ui::mars_table {
namespace {

using namespace mars;

void draw_share(Frame& frame, Rect area, Player player) {
  constexpr int kToARow = 5;
  Canvas& canvas = frame.canvas;
  const std::string name = frame.chrome.context.at(seat_of(frame.field.setup, player)).name;
  const Figures figures = frame.position.owned_by(player, frame.field.forces[player.side]);
  const Rect head = area.cut_top(32, 10);
  canvas.text(head, name, {Font::Heading, colour_of(player.side), Align::Centre, Author::Anyone});
  canvas.landmark(head, "share", std::to_string(figures.count()));
  const float step = area.w / kToARow;
  for (int index = 0; const FigureId id : figures) {
    const int row = index / kToARow;
    const Rect cell{area.x + step * times(index++ % kToARow), area.y + step * times(row), step,
                    step};
    draw_figure(frame, cell.inset(8), id);
  }
}

}  // namespace

bool shows_division(const Frame& frame, Side side) {
  const std::optional<Ask>& ask = frame.board.flow.asking;
  return ask && ask->prompt == Prompt::Divide && ask->player.side == side &&
         frame.table.view.side() == side;
}

void draw_division(Frame& frame) {
  const Side side = frame.near_side();
  if (!shows_division(frame, side)) return;
  const Rect box = place::kBoard.inset(20, 170);
  sheet(frame.canvas, box);
  Rect area = box.inset(16);
  const float width = area.column_width(2, 24);
  frame.canvas.fill(Rect::around(box.centre(), 1.5F, area.h), colour::kLine);
  for (const Partner partner : {Partner::First, Partner::Second})
    draw_share(frame, area.cut_left(width, 24), {side, partner});
}

}  // namespace ui::mars_table
