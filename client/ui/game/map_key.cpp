#include "client/ui/game/map_key.hpp"

#include <algorithm>

namespace ui {

void draw_map_key(Canvas& canvas, Rect& area, MapKey key) {
  constexpr float kRowHeight = 28;
  constexpr std::size_t kFewestColumns = 6;  // so that a short key stays together
  const std::size_t columns = canvas.is_compact() ? 3 : std::max(key.size(), kFewestColumns);
  const std::size_t rows = (key.size() + columns - 1) / columns;
  Rect box = area.cut_top(times(rows) * kRowHeight + 8, 10);
  canvas.fill(box, colour::kRaised, 10);
  box = box.inset(12, 4);
  const float width = box.column_width(columns, 0);
  Rect row;
  for (std::size_t index = 0; index < key.size(); ++index) {
    if (index % columns == 0) row = box.cut_top(kRowHeight);
    Rect cell = row.cut_left(width);
    canvas.disc(cell.cut_left(14, 8).centre(), 7, key[index].colour);
    canvas.text(cell, key[index].meaning, {Font::Small, colour::kSoft});
  }
}

}  // namespace ui
