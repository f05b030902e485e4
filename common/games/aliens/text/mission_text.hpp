#pragma once

#include <string>
#include <vector>

#include "common/games/aliens/rules/goals.hpp"

namespace aliens {

std::string mission_title(const Content& content, MissionId id);      // "2. Escape"
std::string role_text(Role role);                                     // "Campaign", "Bug hunt"…
std::string setup_title(const Content& content, const Setup& setup);  // a mission, or the campaign

// "Work the computers: 1 of 2". Under 40 characters or so.
std::string goal_text(const Position& position, Goal goal);
// Before play: a short line for each goal, and for each special rule or timed event.
std::vector<std::string> goal_lines(const Content& content, const Mission& mission);
// Once play has come to a round, what is over by then is left out.
// With no set-up, it has the events for every number of players.
std::vector<std::string> special_rules(const Content& content, const Mission& mission,
                                       const std::optional<Setup>& setup = {}, int round = 0);

// What a campaign stands to gain and lose by going on with it.
std::vector<std::string> stakes_lines(const Position& position, const Mission& next);
// Why the mission has failed. Empty unless it has.
std::string setback_text(const Position& position);

// Missions won, who is lost, cards removed, and at the end the score. Empty outside a campaign.
std::vector<std::string> campaign_lines(const Position& position);

}  // namespace aliens
