#pragma once

#include "common/games/aliens/content/load.hpp"

namespace aliens {

inline const Content& content() { return *bundled_content(); }

}  // namespace aliens
