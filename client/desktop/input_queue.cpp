#include "client/desktop/input_queue.hpp"

#include <cctype>
#include <cmath>
#include <utility>

#include <GLFW/glfw3.h>

namespace ui {
namespace {

constexpr std::chrono::milliseconds kDoubleClick{400};
constexpr std::chrono::milliseconds kDoubleEnter{200};
constexpr float kSameSpot = 8;  // pixels

bool is_near(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y) < kSameSpot; }

bool has(int modifiers, unsigned one) { return (static_cast<unsigned>(modifiers) & one) != 0; }

// Keys are numbered by where they are on an American keyboard. That is used only for a layout with
// no Latin letters, whose users expect it.
int letter_on(int key) {
  const char* name = key == GLFW_KEY_UNKNOWN ? nullptr : glfwGetKeyName(key, 0);
  const bool is_ascii = name != nullptr && std::string_view(name).size() == 1;
  return is_ascii ? std::toupper(*name) : key;
}

std::optional<Edit::Kind> shortcut_for(int key, int modifiers) {
  using enum Edit::Kind;
  if (key == GLFW_KEY_INSERT && has(modifiers, GLFW_MOD_SHIFT)) return Paste;
  if (!has(modifiers, GLFW_MOD_CONTROL) || has(modifiers, GLFW_MOD_ALT)) return std::nullopt;
  switch (letter_on(key)) {
    case 'A': return SelectAll;
    case 'C': return Copy;
    case 'X': return Cut;
    case 'V': return Paste;
    case 'Y': return Redo;
    case 'Z': return has(modifiers, GLFW_MOD_SHIFT) ? Redo : Undo;
    default: return std::nullopt;
  }
}

std::optional<Edit::Kind> edit_for(int key, int modifiers) {
  using enum Edit::Kind;
  switch (key) {
    case GLFW_KEY_BACKSPACE: return Backspace;
    case GLFW_KEY_DELETE: return Delete;
    case GLFW_KEY_LEFT: return Left;
    case GLFW_KEY_RIGHT: return Right;
    case GLFW_KEY_HOME: return Home;
    case GLFW_KEY_END: return End;
    default: return shortcut_for(key, modifiers);
  }
}

std::optional<Key> key_for(int code, int modifiers) {
  switch (code) {
    case GLFW_KEY_ESCAPE: return Key::Escape;
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: return Key::Enter;
    case GLFW_KEY_SPACE: return Key::Space;
    case GLFW_KEY_TAB: return has(modifiers, GLFW_MOD_SHIFT) ? Key::BackTab : Key::Tab;
    case GLFW_KEY_LEFT: return Key::Left;
    case GLFW_KEY_RIGHT: return Key::Right;
    case GLFW_KEY_UP: return Key::Up;
    case GLFW_KEY_DOWN: return Key::Down;
    case GLFW_KEY_PAGE_UP: return Key::PageUp;
    case GLFW_KEY_PAGE_DOWN: return Key::PageDown;
    case GLFW_KEY_F11: return Key::F11;
    default: return std::nullopt;
  }
}

// A key that is held down may go on moving, but never on answering.
bool may_repeat(Key key) { return key >= Key::Tab && key <= Key::PageDown; }

}  // namespace

void InputQueue::add(Event event) {
  event.pointer = pointer_;
  event.at = base::Clock::now();
  if (waiting_.size() < kMaxWaiting) waiting_.push_back(event);
}

void InputQueue::on_key(int key, int action, int modifiers) {
  add({Event::Kind::Key, key, action, modifiers});
}

void InputQueue::on_character(unsigned character) {
  add({Event::Kind::Character, static_cast<int>(character)});
}

void InputQueue::on_button(int button, int action) { add({Event::Kind::Button, button, action}); }

Input InputQueue::take() {
  // Whole notches, so that a touchpad's small steps add up.
  Input input{.pointer = pointer_, .wheel = std::trunc(wheel_)};
  wheel_ -= input.wheel;
  const bool was_dragging = is_dragging_;
  if (settling_ > 0) {
    --settling_;
  } else if (!waiting_.empty()) {
    const Event event = waiting_.front();
    waiting_.pop_front();
    input.pointer = event.pointer;
    input.at = event.at;
    if (event.kind == Event::Kind::Key) {
      take_key(event, input);
    } else if (event.kind == Event::Kind::Button) {
      take_button(event, input);
    } else {
      take_character(event, input);
    }
  }
  is_dragging_ = is_held_ && (is_dragging_ || !is_near(input.pointer, last_press_.pointer));
  input.is_held = is_held_;
  input.is_dragging =
      is_dragging_ || was_dragging ||
      (input.click == Input::Click::Release && !is_near(input.pointer, last_press_.pointer));
  if (input.is_act()) settling_ = input.edit ? 1 : 2;
  return input;
}

void InputQueue::take_character(const Event& event, Input& input) {
  input.edit = {.kind = Edit::Kind::Type, .character = static_cast<char32_t>(event.code)};
  if (event.code >= 0x80 || is_key_held_) return;
  input.letter = static_cast<char>(std::tolower(event.code));
  input.is_repeat = event.at - std::exchange(last_letter_, event.at) < kDoubleClick;
}

void InputQueue::take_key(const Event& event, Input& input) {
  is_key_held_ = event.action == GLFW_REPEAT;
  if (event.action == GLFW_RELEASE) return;
  if (const std::optional<Edit::Kind> edit = edit_for(event.code, event.modifiers)) {
    input.edit = {.kind = *edit,
                  .selects = has(event.modifiers, GLFW_MOD_SHIFT),
                  .by_word = has(event.modifiers, GLFW_MOD_CONTROL)};
  }
  const std::optional<Key> key = key_for(event.code, event.modifiers);
  if (!key || (is_key_held_ && !may_repeat(*key))) return;
  input.key = key;
  if (key == Key::Enter || key == Key::Space) {
    input.is_repeat = event.at - std::exchange(last_enter_, event.at) < kDoubleEnter;
  }
}

void InputQueue::take_button(const Event& event, Input& input) {
  if (event.code == GLFW_MOUSE_BUTTON_RIGHT && event.action == GLFW_PRESS)
    input.click = Input::Click::Right;
  if (event.code != GLFW_MOUSE_BUTTON_LEFT) return;
  is_held_ = event.action == GLFW_PRESS;
  input.click = is_held_ ? Input::Click::Press : Input::Click::Release;
  if (!is_held_) return;
  input.is_repeat =
      event.at - last_press_.at < kDoubleClick && is_near(event.pointer, last_press_.pointer);
  last_press_ = event;
}

}  // namespace ui
