#pragma once

// The dice of each test, before any card. The referee rolls these, and forecasts reckon with them.

#include "common/games/mars/rules/dice.hpp"
#include "common/games/mars/rules/position.hpp"

namespace mars {

enum class Edge : std::uint8_t { None, Aimed, MovedIn };

// M6.2
Pool shooting_pool(const Position& position, FigureId shooter, const Gun& gun, Sight sight,
                   FigureId target, Edge edge);
Pool surviving_pool(const Position& position, FigureId target);
Pool striking_pool(const Strike& strike);
// The successes that it adds (M12.2 and M12.16).
int armour_of(const Position& position, FigureId target, bool is_pierced);

// M5.1. The test is Survive for a dodge.
Pool fighting_pool(const Position& position, FigureId figure, Square square, FigureId foe,
                   Test test, Edge edge = Edge::None);
bool may_fight_back(const Position& position, FigureId defender);  // M5.2 and M5.4

inline Pool boosted(Pool pool, int dice) {
  pool.dice += dice;
  return pool;
}

// Where the enemies are that it could shoot with that gun, were it on that square (M6.1).
Squares squares_under_fire(const Position& position, FigureId shooter, const Gun& gun, Square from);

}  // namespace mars
