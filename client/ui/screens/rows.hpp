#pragma once

// The rows that lists of tables and games are made of.

#include "client/ui/widgets/controls.hpp"

namespace ui {

inline constexpr float kRowHeight = 70;
inline constexpr float kOwnGameRowHeight = 88;  // for three lines

// Takes a row off the top of the list, draws its ground, and gives the room on it.
inline Rect next_row(Canvas& canvas, Rect& list, float height = kRowHeight) {
  const bool is_low = height < kRowHeight;
  const float gap = is_low ? 4 : 8;
  Rect row = list.cut_top(height - gap, gap);
  row.cut_right(10);
  canvas.fill(row, colour::kRaised.faded(0.6F), is_low ? 8 : 10);
  return row.inset(12, is_low ? 3 : 10);
}

inline void draw_two_lines(Canvas& canvas, Rect row, const std::string& headline,
                           const std::string& details, Colour ink = colour::kMuted) {
  canvas.text(row.cut_top(23), headline, {.font = Font::Label, .author = Author::Anyone});
  canvas.text(row, details, {Font::Tiny, ink, Align::Left, Author::Anyone});
}

}  // namespace ui
