#pragma once

#include <string_view>

#include "common/base/result.hpp"
#include "common/game/game.hpp"
#include "common/games/aliens/rules/decision.hpp"
#include "common/games/aliens/rules/event.hpp"
#include "common/games/aliens/rules/state.hpp"

namespace aliens {

base::Result<void> check_setup(const Content& content, const Setup& setup);

// Each runs on to the next question that has more than one answer, or to the result.
State start(const Content& content, const Setup& setup, game::Random& random,
            game::EventSink<Event> events);
void apply(const Content& content, State& state, Option option, game::Random& random,
           game::EventSink<Event> events);
// For a state whose tasks were laid out by hand.
void run_on(const Content& content, State& state, game::Random& random,
            game::EventSink<Event> events);

std::optional<std::string_view> broken_invariant(const Content& content, const State& state);

}  // namespace aliens
