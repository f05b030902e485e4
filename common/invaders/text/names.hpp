#pragma once

#include <string>
#include <string_view>

#include "common/invaders/cards/card_set.hpp"
#include "common/invaders/rules/board.hpp"

namespace invaders {

// As they stand inside a sentence.
inline constexpr auto kSideNames = base::enum_names<Side>("the Invader", "Mankind");
inline constexpr auto kSideLabels = base::enum_names<Side>("Invader", "Mankind");
inline constexpr auto kZoneNames = base::enum_names<Zone>("Pacific Rim", "Eurasia", "Africa");

inline constexpr auto kStrategyNames = base::enum_names<Strategy>(
    "Ops Centre", "Perform Alien Autopsies at Hangar 18", "Activate Project 'Chainmail'",
    "Provoke Suicide Mission 'Retribution-Alpha'", "Sanction 'Clean Slate Protocol'",
    "Drain the Indian Ocean", "Atomise the Moon", "Seed City with Bodysnatcher Pods",
    "Melt the Ice Caps", "Heat the Atmosphere");
inline constexpr auto kStrategyLabels =
    base::enum_names<Strategy>("Ops Centre", "Alien Autopsies", "Chainmail", "Retribution-Alpha",
                               "Clean Slate", "Indian Ocean", "Atomise the Moon",
                               "Bodysnatcher Pods", "Melt the Ice Caps", "Heat the Atmosphere");

std::vector<std::string> tag_names(const CardSet& set, Tags tags);

// "+2", "−1", with a real minus sign.
std::string signed_number(int number);

// Why a match ended, from its reason code. The code may be one of the server's own.
std::string reason_text(std::string_view reason);

}  // namespace invaders
