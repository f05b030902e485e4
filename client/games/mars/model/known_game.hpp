#pragma once

#include "client/core/games.hpp"

namespace client {

KnownGame mars_game();

}  // namespace client
