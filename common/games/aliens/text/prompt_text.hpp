#pragma once

#include <string>

#include "common/games/aliens/rules/briefing.hpp"

namespace aliens {

// Each is about the question that is open, and empty if none is.
std::string question_text(const Position& position);
// For whoever is not being asked. `player` names the one who is, if it is given.
std::string waiting_text(const Position& position, std::string player = "");
// Whole, as a line of a list: "Attack Alien at C7 with Smartgun".
std::string option_text(const Position& position, Option option);
// For a button, where the table shows the rest: "Smartgun", "Barricade", "End activation".
std::string option_label(const Position& position, Option option);
// "70% to hit, exhausts 2". Empty if it neither costs nor risks anything.
std::string stakes_text(const Offer& offer);

}  // namespace aliens
