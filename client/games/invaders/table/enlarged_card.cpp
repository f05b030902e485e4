#include "client/games/invaders/table/enlarged_card.hpp"

#include "client/ui/widgets/controls.hpp"

namespace ui {

Enlargement begin_enlargement(Canvas& canvas) {
  canvas.begin_dialog();
  canvas.fill(canvas.window(), colour::kInk.faded(0.84F));
  Rect area = Rect::around(canvas.stage().centre(), 780, kLargeCardSize.y);
  Enlargement places{.card = area.cut_left(kLargeCardSize.x, 10), .terms = area.cut_left(300, 10)};
  places.is_closed = button(canvas, area.cut_bottom(52, 10), "close", tr("Close"), Look::Safe) ||
                     canvas.pressed(canvas.window()) || canvas.backed_out();
  places.side = area;
  return places;
}

bool draw_enlarged_card(Canvas& canvas, const invaders::CardSet& set, invaders::CardId id) {
  const Enlargement places = begin_enlargement(canvas);
  draw_large_card(canvas, places.card, set, {.id = id});
  canvas.landmark(places.card, "inspected", set[id].label);
  draw_terms(canvas, places.terms, set, id);
  return places.is_closed;
}

}  // namespace ui
