#pragma once

#include <optional>

#include "client/desktop/intent.hpp"
#include "client/desktop/widgets/canvas.hpp"

namespace desktop {

std::optional<Intent> draw_settings_page(Canvas& canvas, const client::Settings& settings,
                                         const std::string& error);
// The part that can also be changed at a table. It takes 154 units off the top of the area.
void pick_pace_and_volume(Canvas& canvas, Rect& area, client::Settings& settings);

}  // namespace desktop
