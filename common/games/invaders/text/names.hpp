#pragma once

#include <string>
#include <string_view>

#include "common/base/language.hpp"
#include "common/games/invaders/cards/card_set.hpp"
#include "common/games/invaders/rules/board.hpp"

namespace invaders {

using namespace base::words;

// Translators: the subject of a sentence. A capital is added where it comes first.
inline constexpr auto kSideNames =
    phrases<Side>(Phrase("subject", "the Invader"), Phrase("subject", "Mankind"));
inline constexpr auto kSideLabels = phrases<Side>(Phrase("Invader"), Phrase("Mankind"));
inline constexpr auto kZoneNames =
    phrases<Zone>(Phrase("Pacific Rim"), Phrase("Eurasia"), Phrase("Africa"));
inline constexpr auto kInZone =
    phrases<Zone>(Phrase("in Pacific Rim"), Phrase("in Eurasia"), Phrase("in Africa"));

// Like the cards' names, these stay as they are printed in the box.
inline constexpr auto kStrategyNames = base::enum_names<Strategy>(
    "Ops Centre", "Perform Alien Autopsies at Hangar 18", "Activate Project 'Chainmail'",
    "Provoke Suicide Mission 'Retribution-Alpha'", "Sanction 'Clean Slate Protocol'",
    "Drain the Indian Ocean", "Atomise the Moon", "Seed City with Bodysnatcher Pods",
    "Melt the Ice Caps", "Heat the Atmosphere");
inline constexpr auto kStrategyLabels =
    base::enum_names<Strategy>("Ops Centre", "Alien Autopsies", "Chainmail", "Retribution-Alpha",
                               "Clean Slate", "Indian Ocean", "Atomise the Moon",
                               "Bodysnatcher Pods", "Melt the Ice Caps", "Heat the Atmosphere");

// A keyword that the bundled set does not have stays as its set spells it.
std::vector<std::string> tag_names(const CardSet& set, Tags tags);

// "+2", "−1", with a real minus sign.
std::string signed_number(int number);

// "Mankind wins", or that there is no result.
std::string winner_text(Side winner);
std::string ending_text(Ending ending);

}  // namespace invaders
