#pragma once

#include <string>

#include "common/games/mars/rules/briefing.hpp"

namespace mars {

std::string question_text(const Content& content, const View& view, Prompt prompt);
std::string waiting_text(const View& view);  // for whoever is not being asked
std::string option_text(const Content& content, const View& view, Prompt prompt, Option option);

// "Grunt 2, clear view: 4 dice at 5+ against 3 dice at 6+", and "kills 35.1%, rattles 25.0%".
std::string duel_text(const Content& content, const Field& field, const Forecast& forecast);
std::string odds_text(const Field& field, const Forecast& forecast);
std::string sight_text(Sight sight);

}  // namespace mars
