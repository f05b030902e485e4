#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/ui/widgets/scroll_states.hpp"
#include "client/ui/widgets/typing.hpp"

namespace ui {

// A place that the keyboard can go to.
struct Stop {
  enum class Kind : std::uint8_t {
    Reading,  // only the arrows reach it
    Control,
    Answer,  // a control that the focus goes to by itself when the question changes
    Slider,  // an answer that keeps Left and Right
    Field,   // keeps those, and Enter and Space
  };

  Rect rect;
  std::string name;
  Kind kind = Kind::Reading;

  friend bool operator==(const Stop&, const Stop&) = default;
};

// The keyboard's pointer. Screens never hear of it: whatever it rests on is hovered, and Enter is a
// click there. It appears with the first Tab or arrow, and goes when the mouse is used.
class Focus {
 public:
  // Takes the keys that move or press out of the input. Says whether the focus was pressed.
  bool begin_frame(Input& input);
  void add(Stop stop);
  void rest_on(Stop stop) { current_ = std::move(stop); }
  void note_scrolling() { has_scrolled_ = true; }
  // Says whether the focus has moved by itself, so that the frame is out of date.
  bool end_frame();

  const std::optional<Stop>& current() const { return current_; }
  // The thing on which the mouse button last went down, if it can be dragged.
  std::optional<Rect>& grabbed() { return grabbed_; }
  Typing& typing() { return typing_; }
  ScrollStates& scroll_states() { return scroll_states_; }
  bool has_jumped() const { return has_jumped_; }
  bool is_in_use() const { return in_use_; }

 private:
  bool takes(Key key) const;
  void move(Key key);
  void move_in_order(bool forwards);
  void move_towards(Point direction);

  std::vector<Stop> stops_;  // of the last frame
  std::vector<Stop> coming_;
  std::optional<Stop> current_;
  std::optional<Rect> grabbed_;
  Typing typing_;
  ScrollStates scroll_states_;
  Point pointer_;
  bool in_use_ = false;
  bool has_scrolled_ = false;  // in this frame
  bool has_jumped_ = false;    // since the player last moved it
};

}  // namespace ui
