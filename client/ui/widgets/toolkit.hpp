#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "client/ui/widgets/browser.hpp"
#include "client/ui/widgets/pictures.hpp"
#include "client/ui/widgets/theme.hpp"

struct ImFont;

namespace ui {

// What a canvas has from its shell. It needs a current OpenGL context and an ImGui context.
class Toolkit {
 public:
  Toolkit(Pictures& pictures, Browser* browser) : pictures_(pictures), browser_(browser) {}

  // Call between frames. Type is rasterised for the exact scale, so that it stays sharp.
  void set_scale(float scale);
  float scale() const { return scale_; }

  ImFont* font(Font font) const { return fonts_[font]; }
  // In the size that suits the scale.
  std::optional<Picture> picture(std::string_view subject);
  Browser* browser() const { return browser_; }

 private:
  Pictures& pictures_;
  Browser* browser_;
  float scale_ = 0;
  base::EnumArray<Font, ImFont*, kTypefaces.values.size()> fonts_;
};

}  // namespace ui
