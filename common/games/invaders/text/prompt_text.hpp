#pragma once

// Questions, options and reasons in words, for both clients.

#include <string>

#include "common/games/invaders/rules/briefing.hpp"

namespace invaders {

// What the viewer is being asked.
std::string question_text(const CardSet& set, const View& view, const Briefing& briefing);

// Whose decision it is, for everyone else.
std::string waiting_text(const CardSet& set, const View& view);

std::string option_text(const CardSet& set, const View& view, Option option);
// Empty if the option changes nothing that is forecast.
std::string forecast_text(const Offer& offer, int drain_now);
// How a card in play comes by its power. Empty if it is simply the printed one.
std::string power_text(const Card& card, const Piece& piece, int power);
std::string obstacle_text(const CardSet& set, const View& view, const Barred& barred);

// The card that the pending question is about, if it is about one.
std::optional<CardId> card_in_question(const View& view);

}  // namespace invaders
