#include "client/games/invaders/table/parts.hpp"

namespace ui {
namespace {

using namespace invaders;

void draw_strategy(TableFrame& frame, Rect rect, Strategy strategy) {
  Canvas& canvas = frame.canvas;
  const bool ops = strategy == Strategy::OpsCentre;
  const bool spent = ops ? frame.board().ops_tokens == 0 : frame.board().used[strategy];
  const Option option = Option::activate(strategy);
  const bool lit = frame.offer(rect, option);
  frame.explain(rect, strategy);
  if (canvas.is_compact()) rect = rect.inset(2.5F);
  const float radius = rect.w / 2;

  canvas.picture(rect, picture_name(strategy), radius, spent ? Colour{0x3c445c} : colour::kWhite);
  canvas.ring(rect.centre(), radius, spent ? colour::kLine : colour_of(side_of(strategy)), 2);
  if (spent && !ops)
    canvas.text(rect, icon::kCross, {Font::Heading, colour::kMuted, Align::Centre});
  if (lit) canvas.ring(rect.centre(), radius, colour::kLit, 3);
  if (lit && (strategy == Strategy::Chainmail || canvas.hovered(rect)))
    canvas.glow(rect, colour::kLit, radius);
  if (frame.view.draft && frame.view.draft->action == option)
    canvas.glow(rect, colour::kText, radius);
  if (ops) {
    badge(canvas, {rect.right() - 30, rect.bottom() - 18, 34, 20},
          fmt::format("×{}", frame.board().ops_tokens), spent ? colour::kMuted : colour::kText,
          Font::TinyBold);
  }
}

}  // namespace

void draw_strategies(TableFrame& frame, Rect row, Side side) {
  const float step = row.w / times(strategies_of(side).size());
  const float size = std::min(54.0F, step);
  for (const Strategy strategy : strategies_of(side)) {
    draw_strategy(frame, Rect::around(row.cut_left(step).centre(), size, size), strategy);
  }
}

}  // namespace ui
