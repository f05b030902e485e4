#include "client/ui/widgets/sheets.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "client/ui/widgets/controls.hpp"

namespace ui {
namespace {

constexpr float kEndless = 1e5F;
constexpr float kAboveTheFoot = 6;

// How far the player has asked for the content to move up.
float scroll_asked(Canvas& canvas, Rect view, ScrollState& state) {
  constexpr float kNotch = 60;
  const Input& input = canvas.input();
  if (canvas.key(Key::PageUp)) return -0.8F * view.h;
  if (canvas.key(Key::PageDown)) return 0.8F * view.h;
  const float finger = canvas.pointer().y;
  const std::optional<float> last = std::exchange(state.finger, std::nullopt);
  if (input.click == Input::Click::Grab && canvas.hovered(view)) {
    state.finger = finger;
  } else if (last && (input.is_held || input.click == Input::Click::Release)) {
    if (input.is_held) state.finger = finger;
    return *last - finger;
  }
  return canvas.hovered(view) ? -kNotch * input.wheel : 0;
}

void follow_scrolling(Canvas& canvas, Rect view, ScrollState& state) {
  const Rect track{view.right() + 5, view.y, 5, view.h};
  const float share = view.h / state.height;
  state.offset += scroll_asked(canvas, view, state);
  if (!state.finger && canvas.holds(track.inset(-4, 0)))
    state.offset = (canvas.pointer().y - view.y) / share - view.h / 2;
  state.offset = std::clamp(state.offset, 0.0F, state.height - view.h);
  canvas.fill(track, colour::kLine.faded(0.5F), 2);
  canvas.fill({track.x, track.y + share * state.offset, track.w, share * view.h}, colour::kMuted,
              2);
  canvas.landmark(view, "scroll",
                  fmt::format("{:.0f} of {:.0f}", state.offset, state.height - view.h));
}

// Only when it moves, so that the player can scroll away from it.
void follow_focus(Canvas& canvas, Rect view, Rect focus, ScrollState& state) {
  constexpr float kMargin = 8;
  const float down = focus.y - view.y + state.offset;
  if (state.focus && std::abs(*state.focus - down) < 1) return;
  state.focus = down;
  state.offset =
      std::min(std::max(state.offset, down + focus.h + kMargin - view.h), down - kMargin);
  canvas.request_frame();
}

void fill_and_measure(Canvas& canvas, Rect view, ScrollState& state, const Filler& fill) {
  const float top = view.y - state.offset;
  Rect area{view.x, top, view.w, kEndless};
  fill(area);
  if (std::abs(area.y - top - state.height) < 0.5F) return;
  state.height = area.y - top;
  canvas.request_frame();
}

float height_needed(Canvas& canvas, const SheetContent& content) {
  const float body = canvas.scroll_state(content.name).height;
  const float margins = -inside_sheet(canvas, {}).h;
  return body == 0
             ? kEndless
             : body + kAboveTheFoot + canvas.scroll_state(content.name + ":foot").height + margins;
}

void fill_sheet(Canvas& canvas, Rect box, const SheetContent& content) {
  Rect area = inside_sheet(canvas, box);
  ScrollState& foot_state = canvas.scroll_state(content.name + ":foot");
  const Rect foot = area.cut_bottom(foot_state.height, kAboveTheFoot);
  scrolling(canvas, area, content.name, content.body);
  if (content.foot) fill_and_measure(canvas, foot, foot_state, content.foot);
}

}  // namespace

void scrolling(Canvas& canvas, Rect view, const std::string& name, const Filler& fill) {
  ScrollState& state = canvas.scroll_state(name);
  if (state.height < view.h + 1) {
    state.offset = 0;
    fill_and_measure(canvas, view, state, fill);
    return;
  }
  follow_scrolling(canvas, view, state);
  const bool has_moved = std::exchange(state.drawn_offset, state.offset) != state.offset;
  if (has_moved) canvas.note_scrolling();
  const std::optional<Rect> focus = canvas.clipped_for_scrolling(
      view.inset(-4, 0), [&] { fill_and_measure(canvas, view, state, fill); });
  if (focus && !has_moved && canvas.uses_keyboard()) follow_focus(canvas, view, *focus, state);
}

Rect inside_sheet(const Canvas& canvas, Rect box) {
  return canvas.is_compact() ? box.inset(16, 10) : box.inset(28, 22);
}

void full_sheet(Canvas& canvas, Rect room, const SheetContent& content) {
  sheet(canvas, room);
  fill_sheet(canvas, room, content);
}

void fitted_sheet(Canvas& canvas, Rect& room, const SheetContent& content) {
  const float height = canvas.is_compact() ? room.h : height_needed(canvas, content);
  full_sheet(canvas, room.cut_top(std::min(room.h, height), 12), content);
}

Rect dialog_box(Canvas& canvas, Point size, Colour accent) {
  const Rect room = canvas.stage().inset(canvas.by_stage(30, 6));
  const Rect box = Rect::around(room.centre(), std::min(size.x, room.w), std::min(size.y, room.h));
  canvas.begin_dialog();
  canvas.fill(canvas.window(), colour::kInk.faded(0.62F));
  sheet(canvas, box);
  canvas.outline(box, accent.faded(0.6F), 12, 2);
  return box;
}

void fitted_dialog(Canvas& canvas, float width, Colour accent, const SheetContent& content) {
  fill_sheet(canvas, dialog_box(canvas, {width, height_needed(canvas, content)}, accent), content);
}

}  // namespace ui
