#pragma once

// Fonts and textures: calls that later versions of Dear ImGui changed.

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "client/ui/widgets/theme.hpp"

struct ImFont;

namespace ui {

struct Picture {
  void* texture = nullptr;
  float aspect = 1;  // width over height
};

// Needs a current OpenGL context and an ImGui context, and its textures go with them.
class Toolkit {
 public:
  // Call between frames. Type is rasterised for the exact scale, so that it stays sharp.
  void set_scale(float scale);
  float scale() const { return scale_; }

  ImFont* font(Font font) const { return fonts_[font]; }
  // Decoded on first use, in the size that suits the scale.
  std::optional<Picture> picture(std::string_view subject);

 private:
  float scale_ = 0;
  base::EnumArray<Font, ImFont*, kTypefaces.values.size()> fonts_;
  std::map<std::string, Picture, std::less<>> pictures_;
};

}  // namespace ui
