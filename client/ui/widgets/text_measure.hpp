#pragma once

#include <string_view>
#include <vector>

#include "client/ui/widgets/geometry.hpp"
#include "client/ui/widgets/toolkit.hpp"

namespace ui {

// Of its natural width. A line stands alone; a whole paragraph is harder to read when narrowed.
inline constexpr float kNarrowestLine = 0.76F;
inline constexpr float kNarrowestParagraph = 0.86F;

// No line has room for more, and each that is measured costs time.
inline constexpr std::size_t kLongestLine = 400;

std::string_view without_last_character(std::string_view utf8);

// How much room a text takes, in stage units, and where its lines break.
class TextMeasure {
 public:
  explicit TextMeasure(const Toolkit& fonts) : fonts_(fonts) {}

  float width_of(std::string_view text, Font font) const;
  std::vector<std::string_view> wrap(std::string_view text, Font font, float width) const;
  float height_of(std::string_view text, Font font, float width) const;
  bool fits(Rect rect, std::string_view text, Font font) const;  // as a paragraph

 private:
  const Toolkit& fonts_;
};

}  // namespace ui
