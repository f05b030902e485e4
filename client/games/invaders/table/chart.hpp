#pragma once

#include "client/games/invaders/model/progress_chart.hpp"
#include "client/ui/widgets/canvas.hpp"

namespace ui {

// Both decks above, and the plot marker below, turn by turn.
void draw_chart(Canvas& canvas, Rect rect, const client::ProgressChart& chart);

}  // namespace ui
