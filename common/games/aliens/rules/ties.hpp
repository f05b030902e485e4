#pragma once

// A12.1: the aliens' ties that are worth a question. Each is empty where the table does not ask
// about ties, or the choice would change nothing.

#include <vector>

#include "common/games/aliens/rules/position.hpp"

namespace aliens {

// The nearest of those that are waiting, if they will reach the squad and are not alike.
Enemies tied_to_go_next(const Position& position);
// The nearest characters, if the enemy would end its move on different squares for them.
Characters tied_as_prey(const Position& position, EnemyId enemy);
// The squares that are equally near for the last of these arrivals, if there are too many, and
// they differ in sight or in distance from the squad.
std::vector<Square> tied_for_arrival(const Position& position, Effect arrivals);

EntranceId entrance_of(const Position& position, Origin origin);

}  // namespace aliens
