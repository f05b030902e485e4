#pragma once
// A mission in whole sentences, one thing to a line, as a screen reader needs it.

#include <optional>
#include <string>

#include "client/games/aliens/model/model.hpp"
#include "common/games/aliens/text/names.hpp"

namespace cli {

// These two end in no newline.
std::string paragraph(const std::vector<std::string>& sentences);
std::string side_text(const aliens::Content& content, const aliens::Side& side);

// All that is printed on a card.
std::string printed_text(const aliens::Content& content, const aliens::Character& character);
std::string printed_text(const aliens::Card& card);
std::string printed_text(const aliens::TrackerCard& card);

std::string endurance_text(const aliens::Field& field);
std::string briefing_text(const aliens::Position& position);  // the story, goals and special rules
std::string squad_text(const aliens::Position& position);
std::string table_text(const aliens::Position& position);  // but for the endurance deck
std::string square_text(const aliens::Position& position, aliens::Square square);

base::Result<aliens::Square> square_on(const aliens::Position& position, std::string_view name);

// The answer to a line such as "hands" or "square C7". Nothing: it is no such question.
std::optional<std::string> look_up(const client::AliensModel& table, std::string_view line);

}  // namespace cli
