#include <algorithm>
#include <cmath>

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
      : room_(room), text_(std::move(text)), edges_{0} {
    for (const char32_t c : text_)
      edges_.push_back(edges_.back() + canvas.width_of(base::encode({&c, 1}), kFont));
    first = std::min(first, cursor);
    while (edges_[cursor] - edges_[first] > room.w) ++first;
    while (first > 0 && edges_.back() - edges_[first - 1] <= room.w) --first;
    begin_ = end_ = first;
    while (end_ < text_.size() && edges_[end_ + 1] - edges_[begin_] <= room.w) ++end_;
  }

  std::string text() const { return base::encode(text_.substr(begin_, end_ - begin_)); }
  float x_of(std::size_t place) const {
    return room_.x + edges_[std::clamp(place, begin_, end_)] - edges_[begin_];
  }
  std::size_t place_at(float x) const {
    const auto distance = [&](float edge) { return std::abs(room_.x + edge - edges_[begin_] - x); };
    return static_cast<std::size_t>(std::ranges::min_element(edges_, {}, distance) -
                                    edges_.begin());
  }

 private:
  Rect room_;
  std::u32string text_;
  std::vector<float> edges_;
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
  canvas.text(room, text.empty() ? spec.hint : shown.text(),
              {kFont, text.empty() ? colour::kMuted.faded(0.7F) : colour::kText, Align::Left,
               Author::Anyone});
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
  const float left = shown.x_of(editor.selection_begin());
  canvas.fill({left, line.y, shown.x_of(editor.selection_end()) - left, line.h},
              colour::kLit.faded(0.3F));
  if (editor.characters().empty()) draw_at_rest(canvas, room, spec, "");
  canvas.text(room, shown.text(), {.font = kFont, .author = Author::Anyone});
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
  if (was_in_use && is_press && !canvas.hovered(rect)) {
    typing.end();
  } else if (was_in_use && typing.editor().text() != text) {
    typing.begin(spec.name, {text, spec.max_length});
  } else if (!was_in_use &&
             (spec.take_focus ||
              (is_press ? canvas.hovered(rect) : canvas.has_focus(rect) && !typing.is_on()))) {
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
