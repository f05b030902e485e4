#pragma once

#include "client/core/games.hpp"

namespace client {

KnownGame aliens_game();

}  // namespace client
