#pragma once

#include "client/cli/commands.hpp"
#include "common/games/aliens/aliens.hpp"

namespace cli {

inline constexpr std::string_view kCampaign = "campaign";  // as a --scenario

// One, or for `--players all` one for each number of players.
base::Result<std::vector<aliens::Setup>> aliens_setups(const aliens::Aliens& game,
                                                       const GameFlags& flags);

base::Result<void> sim_aliens(const aliens::Aliens& game, const SimFlags& flags);
base::Result<void> list_aliens_cards(const aliens::Aliens& game, Format format);
base::Result<void> check_aliens_cards(const aliens::Aliens& game, Format format);

}  // namespace cli
