#pragma once

#include <filesystem>
#include <optional>

#include "client/ui/widgets/canvas.hpp"

namespace ui {

// A labelled row in which a file's path is typed, and which gives it once it is to be opened. In a
// browser it is a button, and the file arrives as a dropped one does.
std::optional<std::filesystem::path> file_field(Canvas& canvas, Rect& area, std::string& typed);

}  // namespace ui
