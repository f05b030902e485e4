#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "client/ui/chrome/intent.hpp"
#include "client/ui/widgets/canvas.hpp"

namespace ui {

struct ContentPickerUi {
  std::string path;
  std::string error;
  std::size_t scrolled = 0;
};

// A dialog for the bundled set, a recent file, or any other. Gives UseContent, or Skip to close it.
std::optional<Intent> draw_content_picker(Canvas& canvas, const std::vector<std::string>& recent,
                                          ContentPickerUi& ui);

}  // namespace ui
