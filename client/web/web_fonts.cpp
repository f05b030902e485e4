#include "client/web/web_fonts.hpp"

#include "common/platform/browser/imports.hpp"

namespace ui {

float WebFonts::width_of(const Line& line) {
  return page_measure_text(line.text.c_str(), line.size, line.is_bold);
}

std::vector<std::uint8_t> WebFonts::draw(const Line& line, Colour ink, Box box) {
  std::vector<std::uint8_t> rgba(4 * box.pixels());
  page_draw_text(line.text.c_str(), line.size, line.is_bold,
                 line.direction == TextDirection::RightToLeft, ink.rgb, box.width, box.height,
                 box.baseline, rgba.data());
  return rgba;
}

}  // namespace ui
