#pragma once

#include "client/core/settings.hpp"
#include "client/ui/widgets/canvas.hpp"

namespace ui {

// The settings that can also be changed at a table. They are cut from the top of the area.
void pick_pace_and_volume(Canvas& canvas, Rect& area, client::Settings& settings);

}  // namespace ui
