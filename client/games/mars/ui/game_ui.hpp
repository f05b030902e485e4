#pragma once

#include "client/ui/game/game_ui.hpp"

namespace ui {

GameUi mars_ui();

}  // namespace ui
