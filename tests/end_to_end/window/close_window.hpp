#pragma once

#include <string>

namespace end_to_end {

// Asks each window on a display to close, as a window manager's close button does. It has a file
// to itself because Xlib's macros clash with GoogleTest's names.
void ask_windows_to_close(const std::string& display_name);

}  // namespace end_to_end
