#pragma once

// Keeping a view up to date from events alone, as someone beside the table would. It is how a move
// is shown step by step, and how a record stays viewable once the rules have changed.

#include <span>

#include "common/games/invaders/rules/event.hpp"
#include "common/games/invaders/rules/view.hpp"

namespace invaders {

// Before the first event of a game.
View opening_view(const Setup& setup, std::optional<Side> viewer);

// Keeps all that lies on the table, but not who is being asked or what is half resolved. Events may
// come from anywhere: one that does not fit the view changes nothing.
void follow(const CardSet& set, View& view, const SeenEvent& event);

// No event says that a one-shot is done. It is known to be when something else begins.
bool begins_afresh(const CardSet& set, const SeenEvent& event);
void discard_spent_cards(View& view);

// Draws, drains and discards are told and shown together with those like them that follow.
bool comes_in_runs(SeenEvent::Kind kind);
std::span<const SeenEvent> first_run(std::span<const SeenEvent> events);

}  // namespace invaders
