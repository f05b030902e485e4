#pragma once

#include "client/core/invaders/course.hpp"
#include "client/desktop/widgets/canvas.hpp"

namespace desktop {

// Both decks above, and the plot marker below, turn by turn.
void draw_chart(Canvas& canvas, Rect rect, const client::Course& course);

}  // namespace desktop
