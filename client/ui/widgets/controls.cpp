#include "client/ui/widgets/controls.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace ui {

void panel(Canvas& canvas, Rect rect) {
  canvas.fill(rect, colour::kPanel, 12);
  canvas.outline(rect, colour::kLine, 12);
}

void sheet(Canvas& canvas, Rect rect) {
  canvas.fill(rect, colour::kInk, 12);
  panel(canvas, rect);
}

void badge(Canvas& canvas, Rect rect, std::string_view text, Colour colour, Font font) {
  canvas.fill(rect, colour::kInk.faded(0.9F), rect.h / 2);
  canvas.fill(rect, colour.faded(0.14F), rect.h / 2);
  canvas.outline(rect, colour, rect.h / 2);
  canvas.text(rect.inset(3, 0), text, {font, colour, Align::Centre});
}

void meter(Canvas& canvas, Rect rect, float share, Colour colour) {
  canvas.fill(rect, colour::kLine, rect.h / 2);
  rect.w *= std::min(share, 1.0F);
  if (share > 0) canvas.fill(rect, colour, rect.h / 2);
}

bool button(Canvas& canvas, Rect rect, std::string name, std::string_view label, Look look,
            std::string_view caption) {
  const bool hovered = canvas.hovered(rect);
  const float rounding = std::min(rect.h / 2, 14.0F);
  Style style{Font::Label, colour::kText, Align::Centre};
  if (look == Look::Primary) {
    canvas.fill(rect, colour::kLit, rounding);
    if (hovered) canvas.glow(rect, colour::kLit, rounding);
    style = {rect.h < 50 ? Font::Name : Font::Heading, colour::kInk, Align::Centre};
  } else if (look == Look::Harmful) {
    canvas.fill(rect, colour::kHarm.faded(hovered ? 0.3F : 0.14F), rounding);
    canvas.outline(rect, colour::kHarm, rounding, 1.6F);
  } else if (look == Look::Selected) {
    canvas.fill(rect, colour::kSoft, rounding);
    style.colour = colour::kInk;
  } else {
    canvas.fill(rect, hovered ? colour::kHover : colour::kRaised, rounding);
    canvas.outline(rect, colour::kLine, rounding);
  }
  Rect words = rect.inset(6, caption.empty() ? 0 : 10);
  if (!caption.empty()) {
    canvas.text(words.cut_bottom(20), caption,
                {Font::Tiny, style.colour.faded(0.75F), Align::Centre});
  }
  canvas.centred_text(words, label, style);
  const bool starts = look == Look::Primary || look == Look::Safe;
  const bool clicked = canvas.clickable(
      rect, std::move(name), look == Look::Selected ? std::string(label) + " (selected)" : label,
      starts ? Stop::Kind::Answer : Stop::Kind::Control);
  return clicked || (look == Look::Stepping && canvas.hovered(canvas.target(rect)) &&
                     canvas.input().click == Input::Click::Press);
}

bool close_button(Canvas& canvas, Rect& head) {
  return button(canvas, head.cut_right(canvas.by_stage(150, 110), 12), "close",
                canvas.by_stage(tr("Close (Esc)"), tr("Close")), Look::Safe) ||
         canvas.backed_out();
}

void tick_box(Canvas& canvas, Rect rect, std::string name, std::string_view label, bool& ticked) {
  if (canvas.clickable(rect, std::move(name), ticked ? "ticked" : "")) ticked = !ticked;
  const bool hovered = canvas.hovered(rect);
  const Rect box = Rect::around(rect.cut_left(28, 8).centre(), 24, 24);
  canvas.fill(box, ticked ? colour::kSoft : colour::kInk, 6);
  canvas.outline(box, hovered ? colour::kLit : colour::kMuted, 6);
  if (ticked) canvas.text(box, icon::kTick, {Font::Label, colour::kInk, Align::Centre});
  canvas.text(rect, label, {Font::Small});
}

void tick_row(Canvas& canvas, Rect& area, std::string name, std::string_view label, bool& ticked) {
  tick_box(canvas, area.cut_top(canvas.touch_size(30), 6), std::move(name), label, ticked);
}

void slider(Canvas& canvas, Rect rect, std::string name, int& value, int most, int step) {
  const Rect track = Rect::around(rect.centre(), rect.w - 20, 6);
  if (canvas.holds(canvas.target(rect)) || canvas.pressed(canvas.target(rect))) {
    value = static_cast<int>(std::lround(times(most) * (canvas.pointer().x - track.x) / track.w));
  } else if (canvas.has_focus(rect) && canvas.key(Key::Left)) {
    value -= step;
  } else if (canvas.has_focus(rect) && canvas.key(Key::Right)) {
    value += step;
  }
  value = std::clamp(value, 0, most);
  canvas.clickable(rect, std::move(name), std::to_string(value), Stop::Kind::Slider);
  const float share = times(value) / times(std::max(1, most));
  meter(canvas, track, share, colour::kLit);
  canvas.disc({track.x + share * track.w, track.centre().y}, canvas.hovered(rect) ? 10 : 8,
              colour::kText);
}

void draw_heading(Canvas& canvas, Rect& area, std::string_view text) {
  canvas.text(area.cut_top(canvas.by_stage(40, 30), canvas.by_stage(14, 6)), text,
              {.font = canvas.by_stage(Font::Number, Font::Heading), .author = Author::Anyone});
}

void draw_note(Canvas& canvas, Rect& area, std::string_view text) {
  area.cut_top(canvas.paragraph(area, text, {Font::Small, colour::kSoft}), 12);
}

void draw_error(Canvas& canvas, Rect& area, const std::string& error) {
  if (error.empty()) return;
  const float tallest = std::min(area.h, 0.4F * canvas.stage().h);
  const Rect alert =
      area.cut_top(std::min(tallest, 20 + canvas.height_of(error, Font::Small, area.w - 64)), 8);
  sheet(canvas, alert);
  canvas.outline(alert, colour::kHarm, 12);
  Rect words = alert.inset(16, 10);
  canvas.text(words.cut_left(24, 8).cut_top(20), icon::kWarning, {Font::Label, colour::kHarm});
  canvas.paragraph(words, error, {Font::Small, colour::kText, Align::Left, Author::Anyone});
  canvas.landmark(alert, "error", error);
}

Rect labelled(Canvas& canvas, Rect& area, std::string_view label, float height) {
  canvas.text(area.cut_top(20, 4), label, {Font::Label, colour::kMuted});
  return area.cut_top(height, 12);
}

void scroll(std::size_t& first, float notches, std::size_t count, std::size_t shown) {
  const float last = times(count - std::min(count, shown));
  first = static_cast<std::size_t>(std::clamp(times(first) + std::round(notches), 0.0F, last));
}

void scroll_bar(Canvas& canvas, Rect rect, std::size_t& first, std::size_t count,
                std::size_t shown) {
  if (shown >= count) return;
  const float per_row = rect.h / times(count);
  const Rect track{rect.right() - 5, rect.y, 5, rect.h};
  canvas.fill(track, colour::kLine.faded(0.5F), 2);
  canvas.fill(
      {track.x, rect.y + per_row * times(first), track.w, std::max(8.0F, per_row * times(shown))},
      colour::kMuted, 2);
  if (!canvas.holds(track.inset(-5, 0))) return;
  first = 0;
  scroll(first, (canvas.pointer().y - rect.y) / per_row - times(shown) / 2, count, shown);
}

std::ranges::iota_view<std::size_t, std::size_t> visible_rows(Canvas& canvas, Rect rect,
                                                              float row_height, std::size_t count,
                                                              std::size_t& first) {
  const std::size_t shown = std::min(count, static_cast<std::size_t>(rect.h / row_height));
  scroll(first, -canvas.scrolled(rect), count, shown);
  scroll_bar(canvas, rect, first, count, shown);
  return std::views::iota(first, first + shown);
}

void hexagon(Canvas& canvas, Point centre, float radius, Colour colour) {
  std::array<Point, 6> corners;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const float angle = times(index) * std::numbers::pi_v<float> / 3;
    corners[index] = {centre.x + radius * std::cos(angle), centre.y + radius * std::sin(angle)};
  }
  canvas.polygon(corners, colour);
}

}  // namespace ui
