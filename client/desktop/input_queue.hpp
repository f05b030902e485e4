#pragma once

#include <deque>

#include "client/ui/widgets/input.hpp"
#include "common/base/time.hpp"

namespace ui {

// Turns GLFW's events into one Input a frame, in order, however slowly frames come.
class InputQueue {
 public:
  static constexpr std::size_t kMaxWaiting = 1024;

  void on_key(int key, int action, int modifiers);
  void on_character(unsigned character);
  void on_button(int button, int action);
  void on_pointer(Point pixel) { pointer_ = pixel; }
  void on_wheel(float notches) { wheel_ += notches; }

  Input take();
  bool is_busy() const { return !waiting_.empty() || settling_ > 0; }

 private:
  struct Event {
    enum class Kind : std::uint8_t { Key, Character, Button };

    Kind kind{};
    int code = 0;
    int action = 0;
    int modifiers = 0;
    Point pointer;
    base::Time at;
  };

  void add(Event event);
  void take_character(const Event& event, Input& input);
  void take_key(const Event& event, Input& input);
  void take_button(const Event& event, Input& input);

  std::deque<Event> waiting_;
  Point pointer_{-1, -1};
  float wheel_ = 0;
  int settling_ = 0;  // frames that the screen may need to show what the last event led to
  Event last_press_;
  base::Time last_enter_;
  base::Time last_letter_;
  bool is_key_held_ = false;  // and repeating
  bool is_held_ = false;
  bool is_dragging_ = false;
};

}  // namespace ui
