#include "client/ui/widgets/passages.hpp"

#include "client/ui/widgets/controls.hpp"

namespace ui {

float height_of(const Canvas& canvas, const std::vector<Passage>& passages, float width) {
  float height = 0;
  for (const auto& [text, style, gap] : passages) {
    height += canvas.height_of(text, style.font, width) + gap;
  }
  return height;
}

void draw_passages(Canvas& canvas, Rect area, const std::vector<Passage>& passages) {
  for (const auto& [text, style, gap] : passages) {
    if (area.h < line_height(style.font)) return;
    area.cut_top(canvas.paragraph(area, text, style), gap);
  }
}

void add_lines(std::vector<Passage>& passages, const std::vector<std::string>& lines, Style style) {
  for (const std::string& line : lines) passages.push_back({line, style});
}

void draw_passages_in_panel(Canvas& canvas, Rect& box, const std::vector<Passage>& passages) {
  const Rect area = box.inset(20, 16);
  panel(canvas, box.cut_top(std::min(box.h, 28 + height_of(canvas, passages, area.w))));
  draw_passages(canvas, area, passages);
}

}  // namespace ui
