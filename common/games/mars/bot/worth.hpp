#pragma once

// What things are worth to a bot, in plain soldiers.

#include "common/games/mars/rules/briefing.hpp"

namespace mars {

inline constexpr float kVictoryPoint = 0.8F;
inline constexpr float kRattling = 0.2F;
inline constexpr float kLostActivation = 0.18F;

// As a fighter, and as one who may yet score.
float usefulness(const Position& position, FigureId figure);
// What its death would earn the enemy. With no killer, the most that it could.
float bounty_on(const Position& position, FigureId victim, Method method = Method::Shot,
                std::optional<FigureId> killer = std::nullopt);
// Of an attack that would kill it. Heroic points share its whole worth out.
float cost_of_a_hit(const Position& position, FigureId victim, Method method = Method::Shot,
                    std::optional<FigureId> killer = std::nullopt);
float cost_of_a_point(const Position& position, FigureId figure);

// To the attacker, who is none for a card.
float worth_of(const Position& position, const Forecast& forecast,
               std::optional<FigureId> attacker);
// With the defender choosing well.
float worth_of_fight(const Position& position, Duel fight);

}  // namespace mars
