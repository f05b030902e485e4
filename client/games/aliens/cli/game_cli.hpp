#pragma once

#include "client/cli/game_cli.hpp"

namespace cli {

GameCli aliens_cli();

}  // namespace cli
