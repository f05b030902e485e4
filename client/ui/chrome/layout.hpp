#pragma once

#include <algorithm>

#include "client/ui/widgets/canvas.hpp"

namespace ui::layout {

// On the full stage.
inline constexpr Rect kBesideMenu{730, 212, 560, 654};
inline constexpr Rect kWideForm{40, 56, 1140, 836};
inline constexpr Rect kBesideWideForm{1192, 62, 384, 830};
inline constexpr Rect kSidebar{1316, 14, 268, 874};

// All that a screen may use.
inline Rect screen(const Canvas& canvas) {
  return canvas.is_compact() ? canvas.stage().inset(4) : kStage.inset(16, 12);
}

// Every screen but a table leaves room for it.
inline Rect settings_button(const Canvas& canvas) {
  const float size = canvas.touch_size(44);
  return screen(canvas).cut_top(size).cut_right(size);
}

// A bar along the top, and the room under it.
inline Rect head(const Canvas& canvas) {
  Rect bar = screen(canvas).cut_top(canvas.by_stage(62, 51));
  bar.cut_right(settings_button(canvas).w, 6);
  return bar;
}
inline Rect under_head(const Canvas& canvas) {
  Rect room = screen(canvas);
  room.cut_top(head(canvas).h, canvas.by_stage(10, 4));
  return room;
}

// One sheet that is all that a screen shows.
inline Rect page(const Canvas& canvas) {
  constexpr float kWidest = 1000;
  if (!canvas.is_compact()) return {160, 74, 1280, 752};
  Rect room = screen(canvas);
  room.cut_right(settings_button(canvas).w, 6);
  return Rect::around(room.centre(), std::min(room.w, kWidest), room.h);
}

}  // namespace ui::layout
