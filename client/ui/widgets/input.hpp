#pragma once

#include <cstdint>
#include <optional>

#include "client/ui/widgets/geometry.hpp"
#include "common/base/time.hpp"

namespace ui {

enum class Key : std::uint8_t {
  Escape,
  Enter,
  Space,
  Tab,
  BackTab,
  Left,
  Right,
  Up,
  Down,
  PageUp,
  PageDown,
  F11,
};

// What a key would do in a text field.
struct Edit {
  enum class Kind : std::uint8_t {
    Type,
    Backspace,
    Delete,
    Left,
    Right,
    Home,
    End,
    SelectAll,
    Copy,
    Cut,
    Paste,
    Undo,
    Redo,
  };

  Kind kind{};
  char32_t character = 0;  // that is typed
  bool selects = false;    // with Shift
  bool by_word = false;    // with Ctrl
};

// What the player did before one frame. It holds at most one click or key, and others wait for
// frames of their own, so that each meets the screen that the one before it led to.
struct Input {
  // A Grab begins a finger's drag. Unlike a Press, it clicks nothing.
  enum class Click : std::uint8_t { None, Press, Release, Right, Grab };

  Point pointer;  // in pixels
  Click click = Click::None;
  std::optional<Key> key;
  char letter = 0;  // in lower case; not while it is being typed into a field
  std::optional<Edit> edit;
  base::Time at;  // of the click or key
  float wheel = 0;
  float swipe = 0;           // a finger's way down the screen, in notches of the wheel
  float pinch = 1;           // how many times as far apart two fingers have moved
  bool is_touch = false;     // the pointer is a finger
  bool is_repeat = false;    // a double click's second half, or a key again as quickly
  bool is_held = false;      // the left button
  bool is_dragging = false;  // and it has moved since it was pressed; still so as it is released

  bool is_act() const {
    return click != Click::None || key || letter != 0 || edit || wheel != 0 || swipe != 0;
  }
};

}  // namespace ui
