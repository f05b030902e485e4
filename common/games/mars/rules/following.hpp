#pragma once

#include "common/games/mars/rules/event.hpp"
#include "common/games/mars/rules/state.hpp"

namespace mars {

// Before anything has happened.
Field opening_field(const Content& content, const Setup& setup);

// The one place where a field changes. Any event whose ids are in range is safe to follow, even one
// that could not have happened.
void follow(const Content& content, Field& field, const SeenEvent& event);

// The same for the hand of the side that it happened to.
void follow(Hand& hand, const SeenEvent& event);

}  // namespace mars
