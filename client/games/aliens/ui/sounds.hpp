#pragma once

#include "client/ui/sound/sounds.hpp"
#include "common/games/aliens/rules/event.hpp"

namespace ui::aliens_table {

std::optional<Sound> sound_of(const aliens::Event& event);

}  // namespace ui::aliens_table
