#pragma once

#include "client/ui/frame/key_press.hpp"

namespace ui {

// From the arguments of GLFW's callback.
KeyPress key_press_from(int key, int action, int modifiers);

}  // namespace ui
