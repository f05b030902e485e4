#include <cmath>

#include <fmt/core.h>

#include "client/desktop/invaders/parts.hpp"
#include "client/desktop/widgets/controls.hpp"
#include "common/base/text.hpp"
#include "common/invaders/text/names.hpp"

namespace desktop {

void draw_pile(TableFrame& frame, invaders::Side side) {
  constexpr std::size_t kPerRow = 12;
  Canvas& canvas = frame.canvas;
  const invaders::Pile& pile = frame.board().discards[side];
  canvas.fill(layout::kSheet, colour::kInk, 12);
  panel(canvas, layout::kSheet);

  Rect area = layout::kSheet.inset(28, 18);
  Rect head = area.cut_top(40, 12);
  if (button(canvas, head.cut_right(130), "close", "Close (Esc)") || canvas.backed_out()) {
    frame.ui.open_pile.reset();
  }
  canvas.text(head.cut_left(320), fmt::format("{} discard pile", invaders::kSideLabels[side]),
              {Font::Heading, colour_of(side)});
  canvas.text(
      head,
      pile.empty() ? "It is empty." : base::counted(pile.count(), "card") + ", from the top down",
      {Font::Small, colour::kMuted});

  // Rows slide over each other's lower halves once there are too many to fit.
  const float rows = std::ceil(times(pile.size()) / kPerRow);
  const float row_step =
      std::min(kSlotCardSize.y + 8, (area.h - kSlotCardSize.y) / std::max(1.0F, rows - 1));
  for (std::size_t depth = 0; depth < pile.size(); ++depth) {
    const CardFace face{.id = pile[pile.size() - 1 - depth]};
    const Rect rect{area.x + (kSlotCardSize.x + 8.5F) * times(depth % kPerRow),
                    area.y + row_step * times(depth / kPerRow), kSlotCardSize.x, kSlotCardSize.y};
    draw_small_card(canvas, rect, frame.cards(), face);
    badge(canvas, {rect.x + 5, rect.y + 5, depth == 0 ? 40.0F : 28.0F, 20},
          depth == 0 ? "Top" : std::to_string(depth + 1), colour::kSoft, Font::Tiny);
    canvas.landmark(rect, "pile_card", frame.cards()[face.id].label);
    if (canvas.hovered(rect)) frame.inspected = face;
  }
}

}  // namespace desktop
