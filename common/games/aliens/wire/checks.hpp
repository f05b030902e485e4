#pragma once

// Whether what a server has said of Aliens hangs together, once each of its numbers is in range.

#include <string_view>

#include "common/games/aliens/rules/event.hpp"
#include "common/games/aliens/rules/option.hpp"
#include "common/games/aliens/rules/position.hpp"

namespace wire {

// Figures and fittings stand on the floor, and nothing is off the map. Then it can be drawn.
bool is_on_the_map(const aliens::Content& content, const aliens::Field& field);
// Besides that, the cards add up and the question is about something.
std::optional<std::string_view> flaw_in(const aliens::Position& position);

// All that it names is there, and following it leaves the field on the map. It need not be legal.
bool fits(const aliens::Content& content, const aliens::Field& field, const aliens::Event& event);
bool fits(const aliens::Position& position, const aliens::Ask& ask, aliens::Option option);

// agenda.cpp. Whether the rules can go on from a board with no flaw, as a search has them
// do.
bool can_be_played_on(const aliens::Content& content, const aliens::Board& board);

}  // namespace wire
