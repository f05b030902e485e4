#include <algorithm>

#include "client/ui/widgets/controls.hpp"

namespace ui {

Rect dialog_box(Canvas& canvas, Point size, Colour accent) {
  const Rect box = Rect::around(kStage.centre(), size.x, std::min(size.y, 800.0F));
  canvas.set_input(true);
  canvas.fill(canvas.window(), colour::kInk.faded(0.62F));
  sheet(canvas, box);
  canvas.outline(box, accent.faded(0.6F), 12, 2);
  return box;
}

std::optional<Reply> dialog(Canvas& canvas, const Question& question) {
  constexpr float kWidth = 620;
  constexpr float kMargin = 36;
  const float height = 218 + canvas.height_of(question.body, Font::Body, kWidth - 2 * kMargin);
  Rect area = dialog_box(canvas, {kWidth, height}, question.accent).inset(kMargin);
  canvas.text(area.cut_top(44, 16), question.title, {Font::Number, question.accent, Align::Centre});
  Rect row = area.cut_bottom(54, 18);
  canvas.paragraph(area, question.body, {Font::Body, colour::kSoft, Align::Centre});
  canvas.landmark(area, "dialog", question.title + " " + question.body);

  const bool declined =
      !question.decline.empty() &&
      button(canvas, row.cut_left(row.w / 2 - 8, 16), "decline", question.decline, Look::Safe);
  if (button(canvas, row, "accept", question.accept, Look::Primary)) return Reply::Accept;
  return declined || canvas.key(Key::Escape) ? std::optional(Reply::Decline) : std::nullopt;
}

}  // namespace ui
