#include "client/ui/frame/input_queue.hpp"

#include <cctype>
#include <cmath>
#include <utility>

namespace ui {

namespace {

constexpr std::chrono::milliseconds kDoubleClick{400};
constexpr std::chrono::milliseconds kDoubleEnter{200};
constexpr float kSameSpot = 8;  // pixels

bool is_near(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y) < kSameSpot; }

// A key that is held down may go on moving, but never on answering.
bool may_repeat(Key key) { return key >= Key::Tab && key <= Key::PageDown; }

// So that a touchpad's or a finger's small steps add up.
float take_whole(float& notches) {
  const float whole = std::trunc(notches);
  notches -= whole;
  return whole;
}

}  // namespace

void InputQueue::add(const Happening& what) {
  if (waiting_.size() < kMaxWaiting) waiting_.push_back({what, pointer_, base::Clock::now()});
}

void InputQueue::on_pointer(Point pixel, bool is_touch) {
  pointer_ = pixel;
  is_touch_ = is_touch;
}

Input InputQueue::take() {
  Input input{.pointer = pointer_,
              .wheel = take_whole(wheel_),
              .swipe = take_whole(swipe_),
              .pinch = std::exchange(pinch_, 1),
              .is_touch = is_touch_};
  const bool was_dragging = is_dragging_;
  if (settling_ > 0) {
    --settling_;
    // A finger may be far away by now, and was not dragged there.
    if (is_touch_ && !waiting_.empty()) input.pointer = waiting_.front().pointer;
  } else if (!waiting_.empty()) {
    const Event event = waiting_.front();
    waiting_.pop_front();
    input.pointer = event.pointer;
    input.at = event.at;
    std::visit([&](const auto& what) { take(what, input); }, event.what);
  }
  is_dragging_ = is_held_ && (is_dragging_ || !is_near(input.pointer, last_press_.pointer));
  input.is_held = is_held_;
  input.is_dragging =
      is_dragging_ || was_dragging ||
      (input.click == Input::Click::Release && !is_near(input.pointer, last_press_.pointer));
  if (input.is_act()) settling_ = input.edit ? 1 : 2;
  return input;
}

void InputQueue::take(char32_t character, Input& input) {
  input.edit = {.kind = Edit::Kind::Type, .character = character};
  if (character >= 0x80 || is_key_held_) return;
  input.letter = static_cast<char>(std::tolower(static_cast<int>(character)));
  input.is_repeat = input.at - std::exchange(last_letter_, input.at) < kDoubleClick;
}

void InputQueue::take(const KeyPress& press, Input& input) {
  is_key_held_ = press.is_held;
  input.edit = press.edit();
  const std::optional<Key> key = press.key();
  if (!key || (is_key_held_ && !may_repeat(*key))) return;
  input.key = key;
  if (key == Key::Enter || key == Key::Space) {
    input.is_repeat = input.at - std::exchange(last_enter_, input.at) < kDoubleEnter;
  }
}

void InputQueue::take(Input::Click click, Input& input) {
  using enum Input::Click;
  input.click = click;
  if (click == None || click == Right) return;
  is_held_ = click != Release;
  if (!is_held_) return;
  input.is_repeat = click == Press && input.at - last_press_.at < kDoubleClick &&
                    is_near(input.pointer, last_press_.pointer);
  last_press_ = input;
}

}  // namespace ui
