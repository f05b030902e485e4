#include "client/games/invaders/table/parts.hpp"

namespace ui {

// A heavy frame with a label, since much else on the table is lit too.
void draw_hint_mark(TableFrame& frame) {
  if (!frame.hinted_at) return;
  Canvas& canvas = frame.canvas;
  const invaders::Option::Kind kind = frame.table.hinted(frame.screen.hint).value().kind();
  const Rect box = frame.hinted_at->inset(canvas.by_stage(-4, -1));
  canvas.landmark(box, "hinted", "");
  canvas.outline(box, colour::kInk, 14, 8);
  canvas.outline(box, colour::kHint, 14, 4);
  if (canvas.is_compact()) return;  // where a label would hide too much

  // Only a zone has room for it inside.
  const bool zone = kind == invaders::Option::Kind::Zone;
  std::string label = frame.screen.has_hints ? tr("Hint") : tr("Here");
  if (kind == invaders::Option::Kind::Discard) label = tr("Discard?");
  label = fmt::format("{} {}", icon::kHint, label);
  // In the hand's row the top edge has other words.
  const bool low =
      box.y > frame.places.prompt.y + 40 && box.y < frame.places.near_bar.player.y - 10;
  const float top = box.y + (zone ? 4.0F : -7.0F);
  const Rect tag = Rect::around({box.centre().x, low ? box.bottom() + 6 : top},
                                canvas.width_of(label, Font::TinyBold) + 22, 22);
  canvas.fill(tag.inset(-2), colour::kInk, tag.h);
  canvas.fill(tag, colour::kHint, tag.h / 2);
  canvas.text(tag, label, {Font::TinyBold, colour::kInk, Align::Centre});
}

}  // namespace ui
