#include "client/desktop/input_queue.hpp"

#include <cctype>
#include <cmath>
#include <utility>

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <imgui.h>

namespace desktop {
namespace {

constexpr std::chrono::milliseconds kDoubleClick{400};
constexpr std::chrono::milliseconds kDoubleEnter{200};
constexpr float kSameSpot = 8;  // pixels

bool is_near(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y) < kSameSpot; }

std::optional<Key> key_for(int code, int modifiers) {
  switch (code) {
    case GLFW_KEY_ESCAPE: return Key::Escape;
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: return Key::Enter;
    case GLFW_KEY_SPACE: return Key::Space;
    case GLFW_KEY_TAB:
      return (static_cast<unsigned>(modifiers) & unsigned{GLFW_MOD_SHIFT}) == 0 ? Key::Tab
                                                                                : Key::BackTab;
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
  ImGuiIO& io = ImGui::GetIO();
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
    if (event.kind == Event::Kind::Key) {
      take_key(event, input);
    } else if (event.kind == Event::Kind::Button) {
      take_button(event, input);
    } else if (io.WantTextInput) {
      io.AddInputCharacter(static_cast<unsigned>(event.code));
      settling_ = 1;
    } else if (event.code < 0x80 && !is_key_held_) {
      // By the character, since keys are numbered by where they are on an American keyboard.
      input.letter = static_cast<char>(std::tolower(event.code));
      input.is_repeat = event.at - std::exchange(last_letter_, event.at) < kDoubleClick;
    }
  }
  is_dragging_ = is_held_ && (is_dragging_ || !is_near(input.pointer, last_press_.pointer));
  input.is_held = is_held_;
  input.is_dragging =
      is_dragging_ || was_dragging ||
      (input.click == Input::Click::Release && !is_near(input.pointer, last_press_.pointer));
  if (input.is_act()) settling_ = 2;
  io.MousePos = {input.pointer.x, input.pointer.y};
  io.MouseDown[ImGuiMouseButton_Left] = is_held_;
  return input;
}

void InputQueue::take_key(const Event& event, Input& input) {
  const bool typing = ImGui::GetIO().WantTextInput;
  is_key_held_ = event.action == GLFW_REPEAT;
  // The focus is ours to move, and ImGui would take Escape as a wish to lose what was typed.
  if (event.code != GLFW_KEY_TAB && event.code != GLFW_KEY_ESCAPE) {
    ImGui_ImplGlfw_KeyCallback(window_, event.code, 0, event.action, event.modifiers);
  }
  const std::optional<Key> key = key_for(event.code, event.modifiers);
  if (!key || event.action == GLFW_RELEASE || (event.action == GLFW_REPEAT && !may_repeat(*key)) ||
      (typing && key == Key::Space)) {
    return;
  }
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

}  // namespace desktop
