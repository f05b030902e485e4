#pragma once

#include "client/cli/commands.hpp"
#include "common/games/mars/mars.hpp"

namespace cli {

base::Result<mars::Setup> mars_setup(const GameFlags& flags);

base::Result<void> sim_mars(const mars::Mars& game, const SimFlags& flags);
base::Result<void> list_mars_cards(const mars::Mars& game, Format format);
base::Result<void> check_mars_cards(const mars::Mars& game, Format format);

}  // namespace cli
