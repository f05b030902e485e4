#pragma once

// For what comes from a server: whether it hangs together well enough to show and to sample.
// Every id is taken to be in range already.

#include <optional>
#include <string_view>

#include "common/games/invaders/rules/briefing.hpp"

namespace invaders {

std::optional<std::string_view> flaw_in(const CardSet& set, const View& view);
std::optional<std::string_view> flaw_in(const CardSet& set, const View& view,
                                        const Briefing& briefing);

}  // namespace invaders
