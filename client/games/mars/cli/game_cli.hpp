#pragma once

#include "client/cli/game_cli.hpp"

namespace cli {

GameCli mars_cli();

}  // namespace cli
