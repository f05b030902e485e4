#pragma once

#include "client/ui/game/game_ui.hpp"

namespace ui {

GameUi invaders_ui();

}  // namespace ui
