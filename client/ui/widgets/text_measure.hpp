#pragma once

#include <string_view>
#include <vector>

#include "client/ui/widgets/geometry.hpp"
#include "client/ui/widgets/toolkit.hpp"

namespace ui {

// Of its natural width. A line stands alone; a whole paragraph is harder to read when narrowed.
inline constexpr float kNarrowestLine = 0.76F;
inline constexpr float kNarrowestParagraph = 0.86F;
// In bytes. No line has room for more, and each that is measured costs time.
inline constexpr std::size_t kLongestLine = 600;

// For a text that is all somebody's own. Our sentences go from the left, whatever names they hold.
TextDirection direction_of(std::string_view text);

// How much room a text takes, in stage units, and where its lines break.
class TextMeasure {
 public:
  // Words in a row that our fonts can draw, or that they cannot, or the space between two such.
  struct Run {
    std::string_view text;
    bool needs_system_fonts = false;
  };

  explicit TextMeasure(Toolkit& fonts) : fonts_(fonts) {}

  // A line that goes from the right is one run, since the system must put it in order.
  std::vector<Run> runs_of(std::string_view text, Font font, TextDirection direction) const;
  float width_of(std::string_view text, Font font, TextDirection direction = {}) const;
  // As many whole characters as fit.
  std::string_view start_within(std::string_view text, Font font, float width) const;
  std::vector<std::string_view> wrap(std::string_view text, Font font, float width) const;
  float height_of(std::string_view text, Font font, float width) const;
  bool fits(Rect rect, std::string_view text, Font font) const;  // as a paragraph

 protected:
  SystemFonts::Line system_line(std::string_view text, Font font, TextDirection direction) const;
  float pixels_across(Run run, Font font) const;

 private:
  bool has_glyphs_for(std::string_view text, Font font) const;

  Toolkit& fonts_;
};

}  // namespace ui
