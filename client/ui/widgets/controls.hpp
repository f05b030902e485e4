#pragma once

// The widgets that every screen shares. `name` is what a script knows a control by.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>

#include "client/ui/widgets/sheets.hpp"

namespace ui {

void panel(Canvas& canvas, Rect rect);
void sheet(Canvas& canvas, Rect rect);  // a panel that nothing shows through
void badge(Canvas& canvas, Rect rect, std::string_view text, Colour colour,
           Font font = Font::Label);
void hexagon(Canvas& canvas, Point centre, float radius, Colour colour);
// Filled from the left by a share from 0 to 1.
void meter(Canvas& canvas, Rect rect, float share, Colour colour);

enum class Look : std::uint8_t {
  Plain,
  Safe,  // plain, but where the keyboard starts
  Primary,
  Harmful,
  Selected,
  Stepping,  // plain, but meant to be clicked again and again
};

// `caption` is small print under the label.
bool button(Canvas& canvas, Rect rect, std::string name, std::string_view label,
            Look look = Look::Plain, std::string_view caption = {});
bool close_button(Canvas& canvas, Rect& head);  // at its right; Escape will do

void tick_box(Canvas& canvas, Rect rect, std::string name, std::string_view label, bool& ticked);
void tick_row(Canvas& canvas, Rect& area, std::string name, std::string_view label, bool& ticked);
// From 0 to `most`. The arrow keys move it by `step`.
void slider(Canvas& canvas, Rect rect, std::string name, int& value, int most, int step);

// Each of these three is cut from the top of the area.
void draw_heading(Canvas& canvas, Rect& area, std::string_view text);
void draw_note(Canvas& canvas, Rect& area, std::string_view text);      // in small print
void draw_error(Canvas& canvas, Rect& area, const std::string& error);  // if there is one

// Writes a label at the top of the area, and cuts off the room for a control under it.
Rect labelled(Canvas& canvas, Rect& area, std::string_view label, float height = 44);

template <class Value>
struct Choice {
  Value value;
  std::string name;
  std::string label;
};

template <class Value>
void pick_one(Canvas& canvas, Rect row, Value& picked, const std::vector<Choice<Value>>& choices) {
  const float width = row.column_width(choices.size(), 8);
  for (const Choice<Value>& choice : choices) {
    const Look look = choice.value == picked ? Look::Selected : Look::Plain;
    if (button(canvas, row.cut_left(width, 8), choice.name, choice.label, look))
      picked = choice.value;
  }
}

// For where there is no room for them all: each click goes on to the next.
template <class Value>
void pick_next(Canvas& canvas, Rect rect, Value& picked,
               const std::vector<Choice<Value>>& choices) {
  auto now = std::ranges::find(choices, picked, &Choice<Value>::value);
  if (now == choices.end()) now = choices.begin();
  if (button(canvas, rect, now->name, now->label, Look::Stepping))
    picked = (++now == choices.end() ? choices.front() : *now).value;
}

// Moves the first of `count` items by some notches of the wheel, keeping `shown` of them in view.
void scroll(std::size_t& first, float notches, std::size_t count, std::size_t shown);
// At the right edge of `rect`. It can be dragged.
void scroll_bar(Canvas& canvas, Rect rect, std::size_t& first, std::size_t count,
                std::size_t shown);
// The rows of a list that fit in `rect`, from `first`, which the wheel moves. Draws its scroll bar.
std::ranges::iota_view<std::size_t, std::size_t> visible_rows(Canvas& canvas, Rect rect,
                                                              float row_height, std::size_t count,
                                                              std::size_t& first);

// text_field.cpp
struct FieldSpec {
  std::string name;
  std::string hint;
  std::size_t max_length = 0;  // in characters
  bool take_focus = false;
  bool secret = false;
  // Picks the part of a paste that is wanted, which then takes the place of all that was there.
  std::optional<std::string> (*find_in_paste)(std::string_view) = nullptr;
};

// Says whether Enter was pressed in it.
bool text_field(Canvas& canvas, Rect rect, const FieldSpec& spec, std::string& text);

std::string clipboard_text();
void copy_to_clipboard(const std::string& text);

// dialog.cpp
struct Question {
  std::string title;
  std::string body;
  std::string accept;
  std::string decline;  // may be empty
  Colour accent = colour::kText;
};

enum class Reply : std::uint8_t { Accept, Decline };

// Escape declines, and the keyboard starts on declining.
std::optional<Reply> dialog(Canvas& canvas, const Question& question);

struct FormDialog {
  std::string name;
  std::string accept;  // if it is empty, there is only a way out
  std::string error;
  float width = 720;
};
// Fields, over any error and two buttons. Enter accepts, and Escape declines.
std::optional<Reply> form_dialog(Canvas& canvas, const FormDialog& form, const Filler& body);

}  // namespace ui
