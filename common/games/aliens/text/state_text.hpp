#pragma once

#include <string>
#include <vector>

#include "common/games/aliens/rules/position.hpp"

namespace aliens {

// "Hero of Player 2, rank 3", "Grunt"
std::string role_text(const Position& position, CharacterId character);
// "C7, dial 5, knocked down", "Captured"
std::string standing_text(const Position& position, CharacterId character);
std::string stats_text(const Position& position, CharacterId character);  // on one line
std::string stats_text(const Stats& stats);

// What such an enemy does, in a sentence or two.
std::string enemy_text(Enemy enemy);
std::string sentry_text(const Content& content, Sentry sentry);

// What is in store for the aliens' next activation.
std::string haste_text(int haste);
std::string frenzy_text(int frenzy);

// All that a square has, but for figures.
std::vector<std::string> features_of(const Position& position, Square square);

}  // namespace aliens
