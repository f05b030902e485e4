#pragma once

#include "client/cli/game_cli.hpp"

namespace cli {

GameCli invaders_cli();

}  // namespace cli
