#pragma once

#include <string>
#include <vector>

#include "client/ui/widgets/canvas.hpp"

namespace ui {

// A text, and the room under it.
struct Passage {
  std::string text;
  Style style;
  float gap = 4;
};
float height_of(const Canvas& canvas, const std::vector<Passage>& passages, float width);
// As many as fit.
void draw_passages(Canvas& canvas, Rect area, const std::vector<Passage>& passages);
void add_lines(std::vector<Passage>& passages, const std::vector<std::string>& lines, Style style);

// In a panel that is cut from the top of the box, no taller than they need.
void draw_passages_in_panel(Canvas& canvas, Rect& box, const std::vector<Passage>& passages);

}  // namespace ui
