#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "client/desktop/intent.hpp"
#include "client/desktop/widgets/canvas.hpp"

namespace desktop {

struct SetPickerUi {
  std::string path;
  std::string error;
  std::size_t scrolled = 0;
};

// A dialog for the bundled set, a recent file, or any other. Gives UseCardSet, or Skip to close it.
std::optional<Intent> draw_set_picker(Canvas& canvas, const std::vector<std::string>& recent,
                                      SetPickerUi& ui);

}  // namespace desktop
