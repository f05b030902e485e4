#pragma once

#include <deque>
#include <variant>

#include "client/ui/frame/key_press.hpp"
#include "client/ui/widgets/input.hpp"
#include "common/base/time.hpp"

namespace ui {

// Turns a shell's events into one Input a frame, in order, however slowly frames come.
class InputQueue {
 public:
  static constexpr std::size_t kMaxWaiting = 1024;
  static constexpr Point kNowhere{-1, -1};

  void on_key(const KeyPress& key) { add(key); }
  void on_character(char32_t character) { add(character); }
  // None only gives the pointer a frame at its place, before the click that follows.
  void on_click(Input::Click click) { add(click); }
  void on_pointer(Point pixel, bool is_touch = false);
  void on_wheel(float notches) { wheel_ += notches; }
  void on_swipe(float notches) { swipe_ += notches; }
  void on_pinch(float factor) { pinch_ *= factor; }

  Input take();
  bool is_busy() const { return !waiting_.empty() || settling_ > 0; }

 private:
  using Happening = std::variant<KeyPress, char32_t, Input::Click>;
  struct Event {
    Happening what;
    Point pointer;
    base::Time at;
  };

  void add(const Happening& what);
  void take(char32_t character, Input& input);
  void take(const KeyPress& press, Input& input);
  void take(Input::Click click, Input& input);

  std::deque<Event> waiting_;
  Point pointer_ = kNowhere;
  bool is_touch_ = false;
  float wheel_ = 0;
  float swipe_ = 0;
  float pinch_ = 1;
  int settling_ = 0;  // frames that the screen may need to show what the last event led to
  Input last_press_;
  base::Time last_enter_;
  base::Time last_letter_;
  bool is_key_held_ = false;  // and repeating
  bool is_held_ = false;
  bool is_dragging_ = false;
};

}  // namespace ui
