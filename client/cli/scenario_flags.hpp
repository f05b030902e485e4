#pragma once

#include <string>
#include <vector>

#include "common/aliens/aliens.hpp"
#include "common/base/result.hpp"
#include "common/mars/mars.hpp"

namespace cli {

inline constexpr std::string_view kCampaign = "campaign";  // as a --scenario
inline constexpr std::string_view kEveryCount = "all";     // of --players

// As they were typed, since each game has its own ranges. Empty: not given.
struct ScenarioFlags {
  std::string scenario;
  std::string players;
  std::vector<mars::Side> teams;  // the sides that have two players

  base::Result<void> refuse_any() const;  // for Invaders
  base::Result<mars::Setup> for_mars() const;
  // One, or else one for each number of players.
  base::Result<std::vector<aliens::Setup>> for_aliens(const aliens::Aliens& game) const;
};

}  // namespace cli
