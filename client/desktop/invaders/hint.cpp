#include <fmt/core.h>

#include "client/desktop/invaders/parts.hpp"
#include "client/desktop/widgets/controls.hpp"

namespace desktop {

void draw_hint_button(TableFrame& frame, Rect rect) {
  Canvas& canvas = frame.canvas;
  frame.explain(rect, {"Hint",
                       "What the computer would do in your place, at its hardest level. It sees "
                       "only what you see, and the move is still yours to make.\n\nFollow a hint, "
                       "and the rest of that move is hinted too.",
                       colour::kHint});
  const bool thinking = frame.adviser.is_thinking();
  const std::string_view label = thinking ? "Thinking…" : "Hint (H)";
  canvas.fill(rect, canvas.hovered(rect) && !thinking ? colour::kHover : colour::kInk, rect.h / 2);
  canvas.outline(rect, thinking ? colour::kMuted : colour::kHint, rect.h / 2);
  canvas.text(rect, fmt::format("{}  {}", icon::kHint, label),
              {Font::Small, thinking ? colour::kSoft : colour::kHint, Align::Centre});
  frame.wants_a_hint = canvas.clickable(rect, "ask_hint", label) || canvas.key(Key::H);
}

// A heavy frame with a label, since much else on the table is lit too.
void draw_hint_mark(TableFrame& frame) {
  if (!frame.hinted_at) return;
  Canvas& canvas = frame.canvas;
  const Rect box = frame.hinted_at->inset(-4);
  canvas.outline(box, colour::kInk, 14, 8);
  canvas.outline(box, colour::kHint, 14, 4);
  // The tracks leave no room above a zone, and nothing else has room inside it.
  const bool zone = frame.adviser.hint()->option->kind() == invaders::Option::Kind::Zone;
  const Rect tag = Rect::around({box.centre().x, box.y + (zone ? 4.0F : -7.0F)}, 70, 22);
  canvas.fill(tag.inset(-2), colour::kInk, tag.h);
  canvas.fill(tag, colour::kHint, tag.h / 2);
  canvas.text(tag, fmt::format("{} HINT", icon::kHint),
              {Font::TinyBold, colour::kInk, Align::Centre});
  canvas.landmark(box, "hinted", "");
}

}  // namespace desktop
