#include "client/ui/widgets/controls.hpp"

namespace ui {

std::optional<Reply> dialog(Canvas& canvas, const Question& question) {
  std::optional<Reply> reply;
  const auto body = [&](Rect& area) {
    const Rect title = area.cut_top(52, 12);
    canvas.text(title, question.title, {Font::Number, question.accent, Align::Centre});
    canvas.landmark(title, "dialog", question.title + " " + question.body);
    area.cut_top(canvas.paragraph(area, question.body, {Font::Body, colour::kSoft, Align::Centre}),
                 18);
  };
  const auto foot = [&](Rect& area) {
    Rect row = area.cut_top(54);
    if ((!question.decline.empty() && button(canvas, row.cut_left(row.w / 2 - 8, 16), "decline",
                                             question.decline, Look::Safe)) ||
        canvas.key(Key::Escape)) {
      reply = Reply::Decline;
    }
    const bool is_harmful = question.accent.rgb == colour::kHarm.rgb && !question.decline.empty();
    if (button(canvas, row, "accept", question.accept, is_harmful ? Look::Harmful : Look::Primary))
      reply = Reply::Accept;
  };
  fitted_dialog(canvas, 620, question.accent, {"question", body, foot});
  return reply;
}

std::optional<Reply> form_dialog(Canvas& canvas, const FormDialog& form, const Filler& body) {
  std::optional<Reply> reply;
  const auto foot = [&](Rect& area) {
    draw_error(canvas, area, form.error);
    Rect row = area.cut_top(canvas.by_stage(54, kTouchTarget));
    if (button(canvas, row.cut_left(170, 12), "close",
               form.accept.empty() ? tr("Close") : tr("Cancel")) ||
        canvas.key(Key::Escape)) {
      reply = Reply::Decline;
    }
    if (!form.accept.empty() &&
        (button(canvas, row, "apply", form.accept, Look::Primary) || canvas.key(Key::Enter))) {
      reply = Reply::Accept;
    }
  };
  fitted_dialog(canvas, form.width, colour::kLine, {form.name, body, foot});
  return reply;
}

}  // namespace ui
