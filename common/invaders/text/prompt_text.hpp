#pragma once

// Questions, options and reasons in words, for both clients.

#include <string>

#include "common/invaders/rules/briefing.hpp"

namespace invaders {

// What the viewer is being asked.
std::string question_text(const CardSet& set, const View& view, const Briefing& briefing);

// Whose decision it is, for everyone else.
std::string waiting_text(const CardSet& set, const View& view);

std::string option_text(const CardSet& set, const View& view, Option option);
// The same as something to do, for the middle of a sentence: "choose Eurasia".
std::string advice_text(const CardSet& set, const View& view, Option option);
std::string obstacle_text(const CardSet& set, const View& view, const Barred& barred);

// The card that the pending question is about, if it is about one.
std::optional<CardId> card_in_question(const View& view);

}  // namespace invaders
