#pragma once

// Cards and figures describe themselves, so their words cannot drift from what they do.

#include <string>

#include "common/games/mars/content/content.hpp"

namespace mars {

std::string timing_text(const Card& card, Side side);  // "Own turn", "Any time", "Support"…
// A line for each strength, if it has strengths.
std::string effect_text(const Content& content, const Effect& effect);
// For a card in hand. Of support, it gives only the first strength.
std::string short_effect_text(const Content& content, const Effect& effect);
std::string strike_text(const Strike& strike);

std::string profile_text(const Profile& profile);  // its numbers, on one line
std::string skill_text(Skill skill);
std::string skill_label(Skill skill);  // starred, if it costs a heroic point

}  // namespace mars
