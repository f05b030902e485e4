#pragma once

// Choosing a script's zone and targets (I6.9), and finding what an effect then reaches.

#include <optional>

#include "common/games/invaders/rules/position.hpp"

namespace invaders {

using PieceIds = base::Bounded<PieceId, kMaxPieces>;

// The next choice that a script needs: a zone, then targets, then where a card moves to. A choice
// with nothing to pick is passed over (I13.6). No options: the aim is complete.
Decision next_aim_step(const Position& position, const Source& source, const Script& script,
                       const Aim& aim);

// The side that makes such a choice.
Side chooser_of(const Source& source, const Script& script, Prompt step);

// Whether the effect has any card to act on.
bool reaches_a_card(const Position& position, const Source& source, const Effect& effect,
                    std::optional<Zone> chosen = std::nullopt);

void add_to_aim(Aim& aim, Option zone_or_target);

// Whether the effect's `unless` stops it.
bool is_held_back(const Position& position, const Source& source, const Effect& effect);

// The cards that an effect acts on: in the order chosen, or else oldest first.
PieceIds pieces_reached(const Position& position, const Source& source, const Effect& effect,
                        const Aim& aim);

bool reaches_zone(const Position& position, const Source& source, const Effect& effect,
                  const Aim& aim, Zone zone);

// Whether its words take in that zone, whatever may protect it.
bool names_zone(const Source& source, const Effect& effect, const Aim& aim, Zone zone);

}  // namespace invaders
