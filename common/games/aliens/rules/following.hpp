#pragma once

#include "common/games/aliens/content/content.hpp"
#include "common/games/aliens/rules/event.hpp"

namespace aliens {

// The only way that a field changes. The event's ids must be within the content's lists and the
// field's arrays; one that does not fit the field in some other way does nothing unsafe.
void follow(const Content& content, Field& field, const Event& event);

}  // namespace aliens
