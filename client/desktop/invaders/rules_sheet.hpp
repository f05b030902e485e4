#pragma once

#include "client/desktop/widgets/canvas.hpp"

namespace desktop {

// The game in one page. Says whether it was closed.
bool draw_rules_sheet(Canvas& canvas, Rect rect);

}  // namespace desktop
