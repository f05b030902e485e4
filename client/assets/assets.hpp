#pragma once

#include <span>

#include "common/base/embedded_file.hpp"

namespace assets {

std::span<const base::EmbeddedFile> fonts();
std::span<const base::EmbeddedFile> pictures();  // PNG, named as in art/; not in a browser

}  // namespace assets
