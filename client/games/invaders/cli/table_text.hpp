#pragma once

// A table in whole sentences, one thing to a line and with no columns, as a screen reader needs it.

#include <optional>
#include <string>

#include "client/games/invaders/model/model.hpp"

namespace cli {

std::string table_text(const client::InvadersModel& table);
std::string question_with_options(const client::InvadersModel& table);

// The answer to a line such as "hand" or "card kraken". Nothing: it is no such question.
std::optional<std::string> look_up(const client::InvadersModel& table, std::string_view line);

}  // namespace cli
