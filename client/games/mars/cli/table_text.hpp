#pragma once
// A skirmish in whole sentences, one thing to a line, as a screen reader needs it.

#include <optional>
#include <string>

#include "client/games/mars/model/model.hpp"

namespace cli {

std::string table_text(const client::MarsModel& table);
std::string goals_text(const client::MarsModel& table);
std::string question_with_options(const client::MarsModel& table);

// The answer to a line such as "hand" or "square 3 4". Nothing: it is no such question.
std::optional<std::string> look_up(const client::MarsModel& table, std::string_view line);

// map_text.cpp. For those who can see it: three letters to a square, with the walls between.
std::string map_text(const client::MarsModel& table);

}  // namespace cli
