#pragma once

#include <optional>
#include <span>

#include "client/core/invaders/table.hpp"
#include "client/desktop/sound/sounds.hpp"

namespace desktop {

// For events that are shown together: the sound of the one that matters most.
std::optional<Sound> sound_of(std::span<const invaders::SeenEvent> events,
                              const client::InvadersTable& table);

}  // namespace desktop
