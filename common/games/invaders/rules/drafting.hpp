#pragma once

// The private steps of one action: ability, zone, targets, then payment.

#include <optional>

#include "common/games/invaders/rules/position.hpp"
#include "common/games/invaders/rules/state.hpp"

namespace invaders {

// What a draft amounts to, once any ability is named.
Source source_of(const Position& position, const Draft& draft);
// The one aimed while drafting. On-entry text is aimed later.
std::optional<ScriptId> script_of(const Position& position, const Draft& draft);
// After any discount.
Cost cost_of(const Position& position, const Draft& draft);

void offer_discards(const Pile& cards, Options& options);

Draft begin_draft(const Position& position, Option action);
void add_to_draft(Draft& draft, Option step);

bool is_complete(const Position& position, const State& state);
// No options: the draft is complete. Going back is not listed.
Decision next_draft_step(const Position& position, const State& state);

}  // namespace invaders
