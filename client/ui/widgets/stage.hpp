#pragma once

// Screens are laid out in units, on a stage that is scaled to the window. The full stage has a
// fixed size. The compact one, for phones and for large text, takes the window's shape.

#include <limits>

#include "client/ui/widgets/geometry.hpp"
#include "client/ui/widgets/theme.hpp"

namespace ui {

inline constexpr Rect kStage{0, 0, 1600, 900};
// On a phone of 844 by 390 CSS pixels, these make the smallest type 12 of them, and a target 44.
inline constexpr Point kLeastCompactStage{920, 426};
inline constexpr float kTouchTarget = 49;

inline constexpr float kAsLargeAsFits = std::numeric_limits<float>::max();

struct WindowSize {
  Point pixels;
  float density = 1;                     // pixels to a CSS pixel
  float largest_scale = kAsLargeAsFits;  // of the full stage
};

// What the screen that is on show can do, and what its player wants.
struct StageRequest {
  bool has_compact_layout = true;
  float text_size = 1;  // as a multiple of that on the full stage

  friend bool operator==(StageRequest, StageRequest) = default;
};

struct FittedStage {
  Rect rect = kStage;
  float scale = 0;  // pixels to a unit
  bool is_compact = false;
  bool is_window_small = false;  // for the full stage, so that text is as large as it can be
};
FittedStage fit_stage(WindowSize window, StageRequest request);

// In whole pixels. On a compact stage it is never rounded down, since it is barely large enough.
float type_height(Typeface face, const FittedStage& stage);

}  // namespace ui
