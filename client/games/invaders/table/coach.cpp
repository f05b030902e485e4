#include "client/games/invaders/table/parts.hpp"

namespace ui {
namespace {

using Spot = client::LessonPlan::Spot;

std::optional<Rect> place_of(const TableFrame& frame, Spot spot) {
  switch (spot) {
    case Spot::None: return std::nullopt;
    case Spot::Zones: return layout::kZoneRow;
    case Spot::Fronts: return Places::front(invaders::Zone::PacificRim);
    case Spot::Plot:
      return Rect(layout::kTracks)
          .cut_left(Places::plot_step(invaders::kPlotTop).right() - layout::kTracks.x);
    case Spot::Ways: return layout::kInspector;
    case Spot::Forecast: return layout::kForecast;
    case Spot::Strategies: return frame.places().bar(frame.near_side()).strategies;
  }
  std::unreachable();
}

}  // namespace

bool has_coach(const TableFrame& frame) {
  return frame.screen.lesson != nullptr && !frame.ui.coach_dismissed;
}

void draw_coach(TableFrame& frame, Rect rect) {
  Canvas& canvas = frame.canvas;
  const client::Lesson& lesson = *frame.screen.lesson;
  canvas.fill(rect, colour::kHint.faded(0.1F), 12);
  canvas.outline(rect, colour::kHint, 12, 2);
  Rect area = rect.inset(12);
  canvas.text(area.cut_top(24, 4),
              fmt::format("{} {}", icon::kLearn,
                          tr("Step {} of {}", lesson.step_number(), lesson.step_count())),
              {Font::Name, colour::kHint});
  meter(canvas, area.cut_top(4, 10), times(lesson.step_number()) / times(lesson.step_count()),
        colour::kHint);
  if (frame.clip != nullptr) {
    canvas.paragraph(area, tr("Watch the table…"), {Font::Body, colour::kSoft});
    return;
  }

  if (lesson.step().moves.empty()) {
    const std::string label = lesson.is_guided() ? tr("Next") : tr("Play on");
    if (button(canvas, area.cut_bottom(46, 8), "next", label, Look::Primary) ||
        (canvas.key(Key::Enter) && !frame.ui.library)) {
      frame.ui.coach_dismissed = !lesson.is_guided();
      frame.set_intent(ReadOn{});
    }
  }
  canvas.paragraph(area, lesson.step().text, {Font::Body});
  canvas.landmark(area, "coach", lesson.step().text);
  const std::optional<Rect> spot = place_of(frame, lesson.step().spot);
  if (spot && !frame.ui.library && !frame.ui.open_pile)
    canvas.glow(spot->inset(-5), colour::kHint, 14);
}

}  // namespace ui
