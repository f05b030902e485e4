#include "client/ui/widgets/stage.hpp"

#include <algorithm>
#include <cmath>

namespace ui {
namespace {

constexpr float kSmallestScale = 0.2F;
constexpr float kSmallestFullScale = 0.62F;  // in CSS pixels: that of a small tablet
// A compact stage is no further from the usual shape than this.
constexpr float kWidest = 3;
constexpr float kTallest = 0.8F;

// So that dragging the window's edge does not rebuild the fonts on every frame.
float in_steps(float scale, float steps) {
  return std::max(kSmallestScale, std::floor(scale * steps + 0.01F) / steps);
}

}  // namespace

FittedStage fit_stage(WindowSize window, StageRequest request) {
  const Point size = window.pixels;
  const float fitting = std::min(size.x / kStage.w, size.y / kStage.h);
  const float full = in_steps(std::min(fitting, window.largest_scale), 40);
  const bool is_small = fitting < kSmallestFullScale * window.density;
  if (!request.has_compact_layout || (!is_small && request.text_size <= 1))
    return {.scale = full, .is_window_small = is_small};

  const float most = std::min(size.x / kLeastCompactStage.x, size.y / kLeastCompactStage.y);
  const float scale =
      in_steps(is_small ? most : full * std::min(most / full, request.text_size), 80);
  const float width = std::max(kLeastCompactStage.x, std::floor(size.x / scale));
  const float height = std::max(kLeastCompactStage.y, std::floor(size.y / scale));
  return {.rect = {0, 0, std::min(width, kWidest * height), std::min(height, kTallest * width)},
          .scale = scale,
          .is_compact = true,
          .is_window_small = is_small};
}

float type_height(Typeface face, const FittedStage& stage) {
  const float exact = face.height * stage.scale;
  return stage.is_compact ? std::ceil(exact - 0.01F) : std::round(exact);
}

}  // namespace ui
