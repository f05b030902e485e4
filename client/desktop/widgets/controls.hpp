#pragma once

// The house widgets. `name` is what a script knows a control by.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "client/desktop/widgets/canvas.hpp"

namespace desktop {

void panel(Canvas& canvas, Rect rect);
void backdrop(Canvas& canvas);  // night sky over the rim of the Earth
void badge(Canvas& canvas, Rect rect, std::string_view text, Colour colour,
           Font font = Font::Label);

enum class Look : std::uint8_t { Plain, Primary, Selected };

bool button(Canvas& canvas, Rect rect, std::string name, std::string_view label,
            Look look = Look::Plain);

struct FieldSpec {
  std::string name;
  std::string hint;
  std::size_t max_bytes = 0;
  bool take_focus = false;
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
};

enum class Reply : std::uint8_t { Accept, Decline };

// Dims all that has been drawn, which the caller has drawn with input off. Escape declines.
std::optional<Reply> dialog(Canvas& canvas, const Question& question);

}  // namespace desktop
