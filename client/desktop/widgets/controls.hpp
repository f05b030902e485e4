#pragma once

// The house widgets. `name` is what a script knows a control by.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>

#include "client/desktop/widgets/canvas.hpp"

namespace desktop {

void panel(Canvas& canvas, Rect rect);
void backdrop(Canvas& canvas);  // night sky over the rim of the Earth
void badge(Canvas& canvas, Rect rect, std::string_view text, Colour colour,
           Font font = Font::Label);

enum class Look : std::uint8_t { Plain, Primary, Selected };

// `caption` is small print under the label.
bool button(Canvas& canvas, Rect rect, std::string name, std::string_view label,
            Look look = Look::Plain, std::string_view caption = {});

void tick_box(Canvas& canvas, Rect rect, std::string name, std::string_view label, bool& ticked);

// Moves the first of `count` items by some notches of the wheel, keeping `shown` of them in view.
void scroll(std::size_t& first, float notches, std::size_t count, std::size_t shown);
// The rows of a list that fit in `rect`, from `first`, which the wheel moves. Draws its scroll bar.
std::ranges::iota_view<std::size_t, std::size_t> visible_rows(Canvas& canvas, Rect rect,
                                                              float row_height, std::size_t count,
                                                              std::size_t& first);

struct FieldSpec {
  std::string name;
  std::string hint;
  std::size_t max_bytes = 0;
  bool take_focus = false;
  bool secret = false;
};

void text_field(Canvas& canvas, Rect rect, const FieldSpec& spec, std::string& text);

std::string clipboard_text();
void copy_to_clipboard(const std::string& text);

struct Question {
  std::string title;
  std::string body;
  std::string accept;
  std::string decline;  // may be empty
  Colour accent = colour::kText;
  std::string other;  // a third button, between the two
  std::string note;   // small print
  Colour note_colour = colour::kMuted;
};

enum class Reply : std::uint8_t { Accept, Decline, Other };

// Dims all that has been drawn, which the caller has drawn with input off, and gives a box over it.
Rect dialog_box(Canvas& canvas, Point size, Colour accent);
// Escape declines.
std::optional<Reply> dialog(Canvas& canvas, const Question& question);

}  // namespace desktop
