#pragma once

#include "client/ui/game/map_key.hpp"
#include "common/games/mars/content/scenario.hpp"

namespace ui::mars_table {

// A scenario's town, zones and exits, at the size of a thumbnail.
void draw_miniature(Canvas& canvas, Rect rect, const mars::Scenario& scenario);
MapKey miniature_key();

}  // namespace ui::mars_table
