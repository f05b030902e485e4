#pragma once

// Cards describe themselves, so their words cannot drift from what they do.

#include <string>
#include <vector>

#include "common/games/aliens/content/content.hpp"

namespace aliens {

std::string effect_text(Effect effect);
std::string ability_text(const Ability& ability);  // with its timing and cost
std::string keyword_text(Keyword keyword);         // what it means

std::string type_text(const Card& card);  // "Weapon", "Event, Free Action"…
// A short line for each thing that it says, but for its name, type and cost.
std::vector<std::string> card_lines(const Card& card);
std::vector<std::string> side_lines(const Content& content, const Side& side);  // but for its stats
std::string tracker_text(const TrackerCard& card);

}  // namespace aliens
