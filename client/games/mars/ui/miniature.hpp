#pragma once

#include "client/ui/widgets/canvas.hpp"
#include "common/games/mars/content/scenario.hpp"

namespace ui::mars_table {

// A scenario's town, zones and exits, at the size of a thumbnail.
void draw_miniature(Canvas& canvas, Rect rect, const mars::Scenario& scenario);

}  // namespace ui::mars_table
