#pragma once

#include "client/ui/game/game_ui.hpp"

namespace ui {

GameUi aliens_ui();

}  // namespace ui
