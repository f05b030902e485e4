#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "client/desktop/widgets/geometry.hpp"
#include "client/desktop/widgets/toolkit.hpp"

struct ImDrawList;

namespace desktop {

enum class Align : std::uint8_t { Left, Centre, Right };

struct Style {
  Font font = Font::Small;
  Colour colour = colour::kText;
  Align align = Align::Left;
};

// Something on screen that a script can find by name: see --describe in docs/clients.md.
struct Landmark {
  std::string name;
  std::string text;
  Point pixel;
};

// One frame's drawing and pointing, in stage units. Text is always drawn as it is, and never
// passes through a format string or an ImGui label.
class Canvas {
 public:
  explicit Canvas(Toolkit& toolkit);

  Rect window() const;  // all of it, which may be wider or taller than the stage
  Rect to_pixels(Rect rect) const;
  Toolkit& toolkit() const { return toolkit_; }

  void fill(Rect rect, Colour colour, float rounding = 0);
  void gradient(Rect rect, Colour top, Colour bottom);
  void outline(Rect rect, Colour colour, float rounding, float thickness = 1.2F);
  void glow(Rect rect, Colour colour, float rounding);
  void dashed_outline(Rect rect, Colour colour);
  void disc(Point centre, float radius, Colour colour);
  void ring(Point centre, float radius, Colour colour, float thickness = 1.2F);
  void picture(Rect rect, const Picture& picture, float rounding = 0);  // cropped to fill

  float width_of(std::string_view text, Font font) const;
  std::vector<std::string_view> wrap(std::string_view text, Font font, float width) const;
  // One line, centred from top to bottom, and cut short with an ellipsis if it is too long.
  void text(Rect rect, std::string_view text, Style style);
  // As many lines as fit, from the top. Returns the height used.
  float paragraph(Rect rect, std::string_view text, Style style);

  // Turns all that `draw` draws about a point.
  void rotated(Point centre, float radians, const std::function<void()>& draw);

  // While input is off, as it is under a dialog, nothing is hovered, clicked or a landmark.
  void set_input(bool on) { input_ = on; }
  bool has_input() const { return input_; }
  bool hovered(Rect rect) const;
  // The second click of a double click is no click, so that it cannot answer the next question.
  bool pressed(Rect rect) const;
  // Something that can be clicked now. Says whether it was.
  bool clickable(Rect rect, std::string name, std::string_view text = {});
  bool key(Key key) const { return input_ && key_pressed(key); }
  bool backed_out() const;  // Escape, or a right click
  float scrolled(Rect rect) const;
  static bool had_input();  // a click, a key or the wheel, anywhere

  void landmark(Rect rect, std::string name, std::string_view text);
  const std::vector<Landmark>& landmarks() const { return landmarks_; }

 private:
  Toolkit& toolkit_;
  ImDrawList& list_;
  float scale_;
  Point origin_;  // of the stage, in pixels
  bool input_ = true;
  std::vector<Landmark> landmarks_;
};

// As Dear ImGui takes it.
std::uint32_t packed(Colour colour);

}  // namespace desktop
