#pragma once

#include <optional>
#include <span>

#include "client/games/invaders/model/model.hpp"
#include "client/ui/sound/sounds.hpp"

namespace ui {

// For events that are shown together: the sound of the one that matters most.
std::optional<Sound> sound_of(std::span<const invaders::SeenEvent> events,
                              const client::InvadersModel& table);

}  // namespace ui
