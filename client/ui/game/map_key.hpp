#pragma once

#include <span>

#include "client/ui/widgets/canvas.hpp"
#include "common/base/language.hpp"

namespace ui {

// What a colour stands for in a small map.
struct MapMark {
  Colour colour;
  base::Phrase meaning;
};
using MapKey = std::span<const MapMark>;

void draw_map_key(Canvas& canvas, Rect& area, MapKey key);

}  // namespace ui
