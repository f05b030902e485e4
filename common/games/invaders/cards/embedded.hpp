#pragma once

#include <span>

#include "common/base/embedded_file.hpp"

namespace invaders {

// bundled.toml. CMake writes the definition.
std::span<const base::EmbeddedFile> embedded_card_sets();

}  // namespace invaders
