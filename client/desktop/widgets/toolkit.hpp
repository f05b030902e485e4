#pragma once

// Fonts, textures and keys: the calls that later versions of Dear ImGui changed, in one place.

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "client/desktop/widgets/theme.hpp"

struct ImFont;

namespace desktop {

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
  // Decoded on first use.
  std::optional<Picture> picture(std::string_view name);

 private:
  float scale_ = 0;
  base::EnumArray<Font, ImFont*, kTypefaces.values.size()> fonts_;
  std::map<std::string, Picture, std::less<>> pictures_;
};

// A letter does not count while it is being typed into a field.
enum class Key : std::uint8_t { Escape, Enter, H };

bool key_pressed(Key key);
bool any_key_pressed();

}  // namespace desktop
