#pragma once

#include "client/core/games.hpp"

namespace client {

KnownGame invaders_game();

}  // namespace client
