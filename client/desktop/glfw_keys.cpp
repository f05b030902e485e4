#include "client/desktop/glfw_keys.hpp"

#include <cctype>
#include <string_view>

#include <GLFW/glfw3.h>

namespace ui {

namespace {

bool has(int modifiers, unsigned one) { return (static_cast<unsigned>(modifiers) & one) != 0; }

// Keys are numbered by where they are on an American keyboard. That is used only for a layout with
// no Latin letters, whose users expect it.
char letter_on(int key) {
  const char* name = key == GLFW_KEY_UNKNOWN ? nullptr : glfwGetKeyName(key, 0);
  const bool is_ascii = name != nullptr && std::string_view(name).size() == 1;
  const int letter = is_ascii ? std::toupper(*name) : key;
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter) : '\0';
}

KeyPress::Code code_of(int key) {
  using enum KeyPress::Code;
  switch (key) {
    case GLFW_KEY_ESCAPE: return Escape;
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: return Enter;
    case GLFW_KEY_SPACE: return Space;
    case GLFW_KEY_TAB: return Tab;
    case GLFW_KEY_LEFT: return Left;
    case GLFW_KEY_RIGHT: return Right;
    case GLFW_KEY_UP: return Up;
    case GLFW_KEY_DOWN: return Down;
    case GLFW_KEY_PAGE_UP: return PageUp;
    case GLFW_KEY_PAGE_DOWN: return PageDown;
    case GLFW_KEY_F11: return F11;
    case GLFW_KEY_BACKSPACE: return Backspace;
    case GLFW_KEY_DELETE: return Delete;
    case GLFW_KEY_INSERT: return Insert;
    case GLFW_KEY_HOME: return Home;
    case GLFW_KEY_END: return End;
    default: return Other;
  }
}

}  // namespace

KeyPress key_press_from(int key, int action, int modifiers) {
  if (action == GLFW_RELEASE) return {};
  return {.code = code_of(key),
          .letter = letter_on(key),
          .shift = has(modifiers, GLFW_MOD_SHIFT),
          .control = has(modifiers, GLFW_MOD_CONTROL),
          .alt = has(modifiers, GLFW_MOD_ALT),
          .is_held = action == GLFW_REPEAT};
}

}  // namespace ui
