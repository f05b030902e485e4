#pragma once

#include <string_view>

#include "common/game/game.hpp"
#include "common/games/mars/rules/decision.hpp"
#include "common/games/mars/rules/event.hpp"
#include "common/games/mars/rules/view.hpp"

namespace mars {

State start(const Content& content, const Setup& setup, game::Random& random,
            game::EventSink<Event> events);

// Takes an option that decision() offered, and runs on to the next decision.
void apply(const Content& content, State& state, Option option, game::Random& random,
           game::EventSink<Event> events);

// From any state in which nobody is being asked.
void run_on(const Content& content, State& state, game::Random& random,
            game::EventSink<Event> events);

// invariants.cpp. Each names what is wrong, given ids that are in range.
std::optional<std::string_view> broken_invariant(const Content& content, const View& view);
std::optional<std::string_view> broken_invariant(const Content& content, const State& state);

}  // namespace mars
