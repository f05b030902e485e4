#pragma once

// The rules of Invaders, as pure functions of a card set and a state.

#include <optional>
#include <string_view>

#include "common/game/game.hpp"
#include "common/games/invaders/cards/card_set.hpp"
#include "common/games/invaders/rules/event.hpp"
#include "common/games/invaders/rules/state.hpp"

namespace invaders {

// Section 3. Any built decks must be legal.
State start(const CardSet& set, const Setup& setup, game::Random& random,
            game::EventSink<Event> events);

// The only authority on what is legal.
Decision decision(const CardSet& set, const State& state, Side side);

// Takes an option that decision() offered, and runs on to the next decision or the end.
void apply(const CardSet& set, State& state, Option option, game::Random& random,
           game::EventSink<Event> events = {});

std::optional<std::string_view> broken_invariant(const CardSet& set, const State& state);

}  // namespace invaders
