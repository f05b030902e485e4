#pragma once

#include "client/ui/sound/sounds.hpp"
#include "common/games/mars/rules/event.hpp"

namespace ui::mars_table {

std::optional<Sound> sound_of(const mars::SeenEvent& event, std::optional<mars::Side> viewer);

}  // namespace ui::mars_table
