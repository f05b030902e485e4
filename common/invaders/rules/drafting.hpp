#pragma once

// The private steps of one action: ability, zone, targets, then payment.

#include <optional>

#include "common/invaders/rules/position.hpp"
#include "common/invaders/rules/state.hpp"

namespace invaders {

// What a draft amounts to so far.
struct Plan {
  Source source;
  std::optional<ScriptId> script;  // the one aimed while drafting; on-entry text is aimed later
  Cost cost;                       // after any discount
};

Plan plan_of(const Position& position, const Draft& draft);

// One for each design, since copies are interchangeable.
Options discard_options(const Pile& cards);

Draft begin_draft(const Position& position, Option action);
void add_to_draft(Draft& draft, Option step);

// Nothing: the draft is complete. Going back is not listed.
std::optional<Decision> next_draft_step(const Position& position, const State& state);

}  // namespace invaders
