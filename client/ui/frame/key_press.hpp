#pragma once

#include <optional>

#include "client/ui/widgets/input.hpp"

namespace ui {

// A key going down, in any shell.
struct KeyPress {
  enum class Code : std::uint8_t {
    Escape,
    Enter,
    Space,
    Tab,
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    F11,
    Backspace,
    Delete,
    Insert,
    Home,
    End,
    Other,
  };

  Code code = Code::Other;
  char letter = 0;  // on it, in upper case
  bool shift = false;
  bool control = false;
  bool alt = false;
  bool is_held = false;  // and repeating

  std::optional<Key> key() const;
  std::optional<Edit> edit() const;
};

}  // namespace ui
