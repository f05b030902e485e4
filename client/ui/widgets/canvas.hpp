#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "client/ui/widgets/focus.hpp"
#include "client/ui/widgets/text_measure.hpp"
#include "client/ui/widgets/toolkit.hpp"
#include "common/base/language.hpp"

struct ImDrawList;

namespace ui {

using namespace base::words;

enum class Align : std::uint8_t { Left, Centre, Right };

// Our own words must always fit. Other people's may be of any length.
enum class Author : std::uint8_t { Us, Anyone };

struct Style {
  Font font = Font::Small;
  Colour colour = colour::kText;
  Align align = Align::Left;
  Author author = Author::Us;
  TextDirection direction = TextDirection::LeftToRight;
};

// For what somebody has written, such as a line of chat. It starts at the side that they read from.
Style as_written(std::string_view text, Font font, Colour colour);

// Something on screen that a script can find by name: see --describe in docs/window.md.
struct Landmark {
  std::string name;
  std::string text;
  Point pixel;
};

// How something is drawn other than as it stands.
struct Pose {
  float scale = 1;
  float radians = 0;
  float opacity = 1;
  Point offset;
};

// One frame's drawing and pointing, in stage units. Text is always drawn as it is, and never
// passes through a format string or an ImGui label.
class Canvas : public TextMeasure {
 public:
  Canvas(Toolkit& toolkit, Focus& focus, const Input& input);

  Rect stage() const { return toolkit_.stage().rect; }
  bool is_compact() const { return toolkit_.stage().is_compact; }
  float by_stage(float full, float compact) const { return is_compact() ? compact : full; }
  template <class Value>
    requires(!std::is_arithmetic_v<Value>)
  Value by_stage(Value full, Value compact) const {
    return is_compact() ? std::move(compact) : std::move(full);
  }
  // Each is as given, or on a compact stage at least as large as a finger needs.
  float touch_size(float size) const { return is_compact() ? std::max(size, kTouchTarget) : size; }
  Rect target(Rect rect) const {
    return Rect::around(rect.centre(), touch_size(rect.w), touch_size(rect.h));
  }
  // Each has this frame built again before it is shown, the first only if the request is new.
  void request_stage(StageRequest request) { is_out_of_date_ |= toolkit_.request(request); }
  void request_frame() { is_out_of_date_ = true; }
  bool is_out_of_date() const { return is_out_of_date_; }
  ScrollState& scroll_state(const std::string& name) { return focus_.scroll_states().of(name); }

  Rect window() const;  // all of it, which may be wider or taller than the stage
  Rect to_pixels(Rect rect) const;
  Toolkit& toolkit() const { return toolkit_; }
  Browser* browser() const { return toolkit_.browser(); }  // null on the desktop

  void fill(Rect rect, Colour colour, float rounding = 0);
  void gradient(Rect rect, Colour top, Colour bottom);
  void outline(Rect rect, Colour colour, float rounding, float thickness = 1.2F);
  void glow(Rect rect, Colour colour, float rounding);
  void dashed_outline(Rect rect, Colour colour);
  void disc(Point centre, float radius, Colour colour);
  void ring(Point centre, float radius, Colour colour, float thickness = 1.2F);
  void polygon(std::span<const Point> clockwise, Colour colour);  // convex
  void line(std::span<const Point> points, Colour colour, float thickness);
  // The area between two lines of as many points, shaded from one to the other.
  void band(std::span<const Point> first, std::span<const Point> second, Colour at_first,
            Colour at_second);
  void halo(Point centre, float radius, Colour colour);  // it fades out towards its rim
  // Cropped to fill. Says whether there is such a picture.
  bool picture(Rect rect, std::string_view name, float rounding = 0, Colour tint = colour::kWhite);
  // The same, but only what lies within a convex outline.
  bool picture(Rect rect, std::string_view name, std::span<const Point> clockwise);
  // Poses all that `draw` draws, about a point.
  void posed(Point centre, Pose pose, const std::function<void()>& draw);
  // Nothing that `draw` does is seen, hovered or clicked outside the rectangle.
  void clipped(Rect rect, const std::function<void()>& draw);
  // The keyboard reaches controls that are out of view, too. Gives the one that it is on.
  std::optional<Rect> clipped_for_scrolling(Rect rect, const std::function<void()>& draw);

  // Text that is too wide is narrowed a little, and only then cut short.
  // One line, centred from top to bottom.
  void text(Rect rect, std::string_view text, Style style);
  // From the top, in a smaller font if it must be. Returns the height used.
  float paragraph(Rect rect, std::string_view text, Style style);

  // One line if that fits, or else a paragraph. Either is centred from top to bottom.
  void centred_text(Rect rect, std::string_view text, Style style);

  // While input is off, as it is under a dialog, nothing is hovered, clicked or a landmark.
  void set_input(bool on) { input_on_ = on; }
  void begin_dialog() { input_on_ = has_dialog_ = true; }
  bool has_dialog() const { return has_dialog_; }
  bool has_input() const { return input_on_; }
  const Input& input() const { return input_; }
  Point pointer() const { return pointer_; }  // the mouse's, or the keyboard's
  bool hovered(Rect rect) const { return is_live(pointer_) && rect.contains(pointer_); }
  // The second click of a double click is no click, so that it cannot answer the next question.
  bool pressed(Rect rect) const;
  bool grabbed(Rect rect) const;  // pressed, or a finger has begun to drag there
  bool dropped_on(Rect rect) const;
  bool holds(Rect rect);  // the button went down there, and is still down
  // Something that explains itself when pointed at. Says whether it is.
  bool readable(Rect rect);
  // Something that can be clicked now. Says whether it was.
  bool clickable(Rect rect, std::string name, std::string_view text = {},
                 Stop::Kind kind = Stop::Kind::Control);
  bool has_focus(Rect rect) const;
  void give_focus(Stop stop) {
    if (is_reachable(stop.rect)) focus_.rest_on(std::move(stop));
  }
  void note_scrolling() { focus_.note_scrolling(); }
  Typing& typing() { return focus_.typing(); }
  bool uses_keyboard() const { return focus_.is_in_use(); }
  // The keyboard has been taken to where it is, and the player has not moved it since.
  bool has_focus_jumped() const { return uses_keyboard() && focus_.has_jumped(); }
  bool key(Key key) const { return input_on_ && input_.key == key; }
  bool letter(char letter) const { return input_on_ && input_.letter == letter; }
  bool backed_out() const;          // Escape, or a right click
  float scrolled(Rect rect) const;  // in notches of the wheel, upwards

  void landmark(Rect rect, std::string name, std::string_view text);
  const std::vector<Landmark>& landmarks() const { return landmarks_; }

  // Draws the keyboard's focus. Says whether another frame must follow at once.
  bool finish();

 private:
  struct Scrolling {
    std::optional<Rect> focus;
  };

  bool is_live(Point point) const { return input_on_ && (!clip_ || clip_->contains(point)); }
  bool is_reachable(Rect rect) const { return scrolling_ ? input_on_ : is_live(rect.centre()); }
  void draw_run(Run run, Point pixel, Style style);
  void check_room_for_a_finger(Rect rect, const std::string& name);
  Point to_pixel(Point point) const;
  Point from_pixel(Point pixel) const;

  Toolkit& toolkit_;
  Focus& focus_;
  Input input_;
  ImDrawList& list_;
  float scale_;
  Point origin_;  // of the stage, in pixels
  bool focus_pressed_ = focus_.begin_frame(input_);
  Point pointer_;
  bool input_on_ = true;
  bool has_dialog_ = false;
  bool is_out_of_date_ = false;
  std::optional<Rect> clip_;
  std::optional<Scrolling> scrolling_;
  bool is_focus_hidden_ = false;
  std::vector<Rect> clickables_;  // on a compact stage
  std::vector<Landmark> landmarks_;
};

// As Dear ImGui takes it.
std::uint32_t packed(Colour colour);

}  // namespace ui
