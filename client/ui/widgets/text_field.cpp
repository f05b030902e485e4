#include <algorithm>
#include <cmath>
#include <ranges>

#include <imgui.h>

#include "client/ui/widgets/controls.hpp"
#include "common/base/unicode.hpp"

namespace ui {
namespace {

constexpr Font kFont = Font::Body;
constexpr float kPadding = 14;

// The characters of a field that are in view, and where each begins.
class ShownText {
 public:
  // Moves `first` as far as it must for the cursor to be in view.
  ShownText(const Canvas& canvas, Rect room, std::u32string text, std::size_t cursor,
            std::size_t& first)
      : canvas_(canvas),
        room_(room),
        text_(std::move(text)),
        style_(as_written(base::encode(text_), kFont, colour::kText)) {
    first = std::clamp(first, first_to_show(cursor), cursor);
    begin_ = first = std::min(first, first_to_show(text_.size()));
    const auto ends = std::views::iota(begin_ + 1, text_.size() + 1);
    const auto too_far =
        std::ranges::partition_point(ends, [&](std::size_t end) { return fits(begin_, end); });
    end_ = begin_ + static_cast<std::size_t>(too_far - ends.begin());
  }

  std::string text() const { return part(begin_, end_); }
  Style style() const { return style_; }

  // In a line of mixed directions, this is right only to the nearest word.
  float x_of(std::size_t place) const {
    const float width =
        canvas_.width_of(part(begin_, std::clamp(place, begin_, end_)), kFont, style_.direction);
    return style_.direction == TextDirection::RightToLeft ? room_.right() - width : room_.x + width;
  }

  // Beyond the field's ends it is one place further, so that a drag scrolls.
  std::size_t place_at(float x) const {
    const std::size_t place =
        std::ranges::min(std::views::iota(begin_, end_ + 1), {},
                         [&](std::size_t each) { return std::abs(x_of(each) - x); });
    if (x >= room_.x - kPadding && x <= room_.right() + kPadding) return place;
    return place == begin_ ? std::max<std::size_t>(place, 1) - 1
                           : std::min(place + 1, text_.size());
  }

 private:
  std::string part(std::size_t begin, std::size_t end) const {
    return base::encode(text_.substr(begin, end - begin));
  }
  bool fits(std::size_t begin, std::size_t end) const {
    return canvas_.width_of(part(begin, end), kFont) <= room_.w;
  }
  std::size_t first_to_show(std::size_t end) const {
    return *std::ranges::partition_point(std::views::iota(std::size_t{0}, end + 1),
                                         [&](std::size_t begin) { return !fits(begin, end); });
  }

  const Canvas& canvas_;
  Rect room_;
  std::u32string text_;
  Style style_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
};

std::u32string masked(std::u32string text, const FieldSpec& spec) {
  if (spec.secret) std::ranges::fill(text, U'*');
  return text;
}

void apply(const Edit& edit, const FieldSpec& spec, LineEditor& editor) {
  using enum Edit::Kind;
  if ((edit.kind == Copy || edit.kind == Cut) && !spec.secret && !editor.selection().empty()) {
    copy_to_clipboard(editor.selection());
    if (edit.kind == Cut) editor.insert("");
  } else if (edit.kind == Paste) {
    const std::string pasted = clipboard_text();
    const auto wanted = spec.find_in_paste != nullptr ? spec.find_in_paste(pasted) : std::nullopt;
    if (wanted) editor.apply({SelectAll});
    editor.insert(wanted.value_or(pasted));
  } else {
    editor.apply(edit);
  }
}

void draw_at_rest(Canvas& canvas, Rect room, const FieldSpec& spec, const std::string& text) {
  std::size_t first = 0;
  const ShownText shown(canvas, room, masked(base::decode(text), spec), 0, first);
  canvas.text(room, shown.text(), shown.style());
  if (text.empty())
    canvas.text(room, spec.hint, {kFont, colour::kMuted.faded(0.7F), Align::Left, Author::Anyone});
}

void draw_in_use(Canvas& canvas, Rect rect, const FieldSpec& spec, bool follows_mouse) {
  LineEditor& editor = canvas.typing().editor();
  const Rect room = rect.inset(kPadding, 0);
  const ShownText shown(canvas, room, masked(editor.characters(), spec), editor.cursor(),
                        canvas.typing().first_shown());
  const Input& input = canvas.input();
  if (follows_mouse && canvas.holds(rect) &&
      (input.click == Input::Click::Press || input.is_dragging)) {
    editor.move_to(shown.place_at(canvas.pointer().x), input.is_dragging);
  }
  if (canvas.hovered(rect) && input.click == Input::Click::Press && input.is_repeat)
    editor.apply({Edit::Kind::SelectAll});

  const Rect line = Rect::around(room.centre(), room.w, line_height(kFont));
  const auto [left, right] =
      std::minmax({shown.x_of(editor.selection_begin()), shown.x_of(editor.selection_end())});
  canvas.fill({left, line.y, right - left, line.h}, colour::kLit.faded(0.3F));
  if (editor.characters().empty()) draw_at_rest(canvas, room, spec, "");
  canvas.text(room, shown.text(), shown.style());
  canvas.fill({shown.x_of(editor.cursor()), line.y, 1.5F, line.h}, colour::kText);
  if (!editor.was_cut()) return;
  const std::string note = tr("Cut at {} characters", spec.max_length);
  const float width = canvas.width_of(note, Font::Tiny) + 20;
  const Rect label{rect.right() - width, rect.y - 18, width, 22};
  badge(canvas, label, note, colour::kLit, Font::Tiny);
  canvas.landmark(label, "cut", note);
}

// Gives the field the keyboard, or takes it away.
void follow_focus(Canvas& canvas, Rect rect, const FieldSpec& spec, const std::string& text) {
  Typing& typing = canvas.typing();
  const bool was_in_use = typing.is_in(spec.name);
  const bool is_press = canvas.input().click == Input::Click::Press;
  if (was_in_use && is_press && !canvas.hovered(canvas.target(rect))) {
    typing.end();
  } else if (was_in_use && typing.editor().text() != text) {
    typing.begin(spec.name, {text, spec.max_length});
  } else if (!was_in_use &&
             (spec.take_focus || (is_press ? canvas.hovered(canvas.target(rect))
                                           : canvas.has_focus(rect) && !typing.is_on()))) {
    typing.begin(spec.name, {text, spec.max_length});
    if (!spec.secret) typing.editor().apply({Edit::Kind::SelectAll});
  }
}

}  // namespace

bool text_field(Canvas& canvas, Rect rect, const FieldSpec& spec, std::string& text) {
  Typing& typing = canvas.typing();
  const Stop stop{rect, spec.name, Stop::Kind::Field};
  const bool was_in_use = typing.is_in(spec.name);
  follow_focus(canvas, rect, spec, text);

  const bool is_in_use = typing.is_in(spec.name);
  canvas.fill(rect, colour::kInk, 10);
  canvas.outline(rect, is_in_use ? colour::kLit : colour::kLine, 10);
  if (is_in_use) {
    typing.note_drawn(canvas.has_input() ? Typing::Sight::Clear : Typing::Sight::Covered);
    if (was_in_use && typing.edit()) apply(*typing.edit(), spec, typing.editor());
    text = typing.editor().text();
    draw_in_use(canvas, rect, spec, was_in_use);
    if (canvas.has_input()) canvas.give_focus(stop);
  } else {
    draw_at_rest(canvas, rect.inset(kPadding, 0), spec, text);
  }
  canvas.clickable(rect, spec.name, base::encode(masked(base::decode(text), spec)), stop.kind);
  if (canvas.hovered(rect) && !canvas.uses_keyboard())
    ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);

  // Whatever Enter leads to may need the keyboard.
  const bool is_entered = was_in_use && is_in_use && typing.has_enter();
  if (is_entered) typing.end();
  return is_entered;
}

std::string clipboard_text() {
  const char* text = ImGui::GetClipboardText();
  return text ? text : "";
}

void copy_to_clipboard(const std::string& text) { ImGui::SetClipboardText(text.c_str()); }

}  // namespace ui
