#include <cmath>

#include "client/games/invaders/table/parts.hpp"

namespace ui {

namespace {

void draw_pile_as_list(TableFrame& frame, Rect area, const invaders::Pile& pile) {
  Canvas& canvas = frame.canvas;
  const float width = area.inset(6, 0).column_width(2, 8);
  for (const std::size_t row : visible_rows(canvas, area, kCardRowHeight, (pile.size() + 1) / 2,
                                            frame.ui.compact.pile_scrolled)) {
    Rect strip = area.cut_top(kCardRowHeight - 4, 4);
    for (std::size_t depth = 2 * row; depth < std::min(2 * row + 2, pile.size()); ++depth) {
      const CardFace face{.id = pile[pile.size() - 1 - depth]};
      Rect rect = strip.cut_left(width, 8);
      canvas.text(rect.cut_left(24, 4), std::to_string(depth + 1),
                  {Font::TinyBold, colour::kMuted, Align::Right});
      draw_card_row(canvas, rect, frame.cards(), face.id);
      canvas.landmark(rect, "pile_card", frame.cards()[face.id].label);
      frame.explain(rect, face);
    }
  }
}

// Rows slide over each other's lower halves once there are too many to fit.
void draw_pile_spread_out(TableFrame& frame, Rect area, const invaders::Pile& pile) {
  constexpr std::size_t kPerRow = 11;
  Canvas& canvas = frame.canvas;
  const float rows = std::ceil(times(pile.size()) / kPerRow);
  const float row_step =
      std::min(kSlotCardSize.y + 8, (area.h - kSlotCardSize.y) / std::max(1.0F, rows - 1));
  for (std::size_t depth = 0; depth < pile.size(); ++depth) {
    const CardFace face{.id = pile[pile.size() - 1 - depth]};
    const Rect rect{area.x + (kSlotCardSize.x + 13) * times(depth % kPerRow),
                    area.y + row_step * times(depth / kPerRow), kSlotCardSize.x, kSlotCardSize.y};
    draw_small_card(canvas, rect, frame.cards(), face);
    draw_picture_caption(canvas, rect, std::to_string(depth + 1));
    canvas.landmark(rect, "pile_card", frame.cards()[face.id].label);
    frame.explain(Rect(rect).cut_top(std::min(rect.h, row_step)), face);
  }
}

}  // namespace

void draw_pile(TableFrame& frame, invaders::Side side) {
  Canvas& canvas = frame.canvas;
  const invaders::Pile& pile = frame.board().discards[side];
  sheet(canvas, frame.places.sheet);

  Rect area = inside_sheet(canvas, frame.places.sheet);
  Rect head = area.cut_top(canvas.touch_size(40), 12);
  if (close_button(canvas, head)) frame.ui.open_pile.reset();
  // On a compact stage, the other side's have no other place.
  if (canvas.is_compact()) draw_strategies(frame, head.cut_right(5 * kTouchTarget, 12), side);
  canvas.text(canvas.is_compact() ? head.cut_top(28) : head.cut_left(420),
              side == invaders::Side::Invader ? tr("The Invader's discard pile")
                                              : tr("Mankind's discard pile"),
              {Font::Heading, colour_of(side)});
  canvas.text(head,
              pile.empty() ? tr("It is empty.")
                           : tr_n("One card", "{} cards, from the top down", pile.count()),
              {Font::Small, colour::kMuted});

  (canvas.is_compact() ? draw_pile_as_list : draw_pile_spread_out)(frame, area, pile);
}

}  // namespace ui
