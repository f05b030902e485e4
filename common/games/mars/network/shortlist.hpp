#pragma once

#include "common/game/game.hpp"
#include "common/games/mars/rules/option.hpp"

namespace mars {

using Shortlist = base::Bounded<game::Ranked<Option>, 6>;

}  // namespace mars
