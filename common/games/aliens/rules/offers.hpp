#pragma once

// What may be done with a character's actions, weapons, abilities and events, and what it costs.

#include "common/games/aliens/rules/option.hpp"
#include "common/games/aliens/rules/position.hpp"

namespace aliens {

inline constexpr int kDefensiveRange = 4;  // A7.6

// Each adds to the options.
void offer_activation(const Position& position, const Activation& activation, Options& options);
void offer_moves(const Position& position, CharacterId character, int steps, Options& options);
void offer_attacks(const Position& position, const Ask& ask, Options& options);
void offer_events(const Position& position, const Ask& ask, Options& options);
void offer_rerolls(const Position& position, Seat seat, Options& options);

// Whether it would change anything. Nobody is asked about what would not.
bool is_of_use(const Position& position, Effect effect, CharacterId character);
// The roll that is open, as it stands. A facehugger never kills (A11.4).
bool roll_would_kill(const Position& position);
// Whom StandUp would help.
std::optional<CharacterId> fallen_at_hand(const Position& position, CharacterId character);

// Of an option for the prompt Act.
bool costs_an_action(const Position& position, Option option);
int cost_of_attack(const Position& position, const Ask& ask, Slot slot);

}  // namespace aliens
