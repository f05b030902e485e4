#pragma once

#include "client/ui/widgets/system_fonts.hpp"

namespace ui {

// The browser's own, through a canvas that is never shown.
class WebFonts final : public SystemFonts {
 public:
  float width_of(const Line& line) override;
  std::vector<std::uint8_t> draw(const Line& line, Colour ink, Box box) override;
};

}  // namespace ui
