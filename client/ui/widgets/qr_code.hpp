#pragma once

#include "client/ui/widgets/canvas.hpp"

namespace ui {

// With its white margin, in the middle of the rectangle.
void qr_code(Canvas& canvas, Rect rect, const std::string& text);

}  // namespace ui
