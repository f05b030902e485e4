#include "tests/end_to_end/window/close_window.hpp"

#include <memory>
#include <span>
#include <stdexcept>

#include <X11/Xlib.h>

namespace end_to_end {

void ask_windows_to_close(const std::string& display_name) {
  const std::unique_ptr<Display, decltype(&XCloseDisplay)> display(
      XOpenDisplay(display_name.c_str()), XCloseDisplay);
  if (!display) throw std::runtime_error("cannot open the display " + display_name);
  Window unused = 0;
  Window* windows = nullptr;
  unsigned count = 0;
  XQueryTree(display.get(), XDefaultRootWindow(display.get()), &unused, &unused, &windows, &count);
  for (const Window window : std::span(windows, count)) {
    XEvent event{.xclient = {.type = ClientMessage,
                             .window = window,
                             .message_type = XInternAtom(display.get(), "WM_PROTOCOLS", False),
                             .format = 32}};
    event.xclient.data.l[0] =
        static_cast<long>(XInternAtom(display.get(), "WM_DELETE_WINDOW", False));
    XSendEvent(display.get(), window, False, NoEventMask, &event);
  }
  XFree(windows);
}

}  // namespace end_to_end
