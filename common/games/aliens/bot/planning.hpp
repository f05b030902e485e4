#pragma once

// Choices before a mission: who goes, with what, where the guns stand, and which mission it is.

#include "common/games/aliens/rules/option.hpp"
#include "common/games/aliens/rules/position.hpp"

namespace aliens {

float worth_in_a_fight(const Position& position, CharacterId character);
float gain_of_promotion(const Position& position, CharacterId character);
// Of an Equip at set-up.
float gain_of_issue(const Position& position, Option equip);
// For each facing.
base::EnumArray<Direction, float, 4> worth_of_sentry(const Position& position, Square square);
float gain_of_embarking(const Position& position, Option embark);

}  // namespace aliens
