#pragma once

#include <memory>

#include "client/ui/widgets/system_fonts.hpp"

namespace ui {

// Each system has its own source file.
std::unique_ptr<SystemFonts> open_system_fonts();

}  // namespace ui
