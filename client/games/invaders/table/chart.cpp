#include "client/games/invaders/table/chart.hpp"

#include <algorithm>

#include "client/games/invaders/table/side_look.hpp"
#include "common/games/invaders/text/names.hpp"

namespace ui {
namespace {

using namespace invaders;
using Mark = client::ProgressChart::Mark;

constexpr float kScaleWidth = 42;

struct Axes {
  Rect rect;
  int first_turn = 0;
  int last_turn = 1;
  int top = 1;

  Point at(int turn, int value) const {
    return {rect.x + rect.w * times(turn - first_turn) / times(last_turn - first_turn),
            rect.bottom() - rect.h * times(value) / times(top)};
  }
};

Axes axes_in(Rect rect, const std::vector<Mark>& marks, int top) {
  rect.cut_left(kScaleWidth);
  rect.cut_right(8);
  return {rect, marks.front().turn, std::max(marks.back().turn, marks.front().turn + 1), top};
}

// What was left to go, down to the line at which it is won.
void draw_race(Canvas& canvas, Rect rect, const client::InvadersModel& table, Side side) {
  const std::vector<Mark>& marks = table.chart.marks();
  // A replay's view has no ending of its own.
  const std::optional<Ending> ending = kEndingCodes.find(table.outcome.value().reason);
  const WayToWin way = client::race_of(table.cards(), table.view, ending, side);
  const std::string title =
      way.ending == ending
          ? fmt::format("{} {} {}", icon::kWon, ways_heading(side), way.name)
          : tr("{}, nearest to a win: {} ({})", kSideLabels[side], way.name, way.status());
  canvas.landmark(rect, fmt::format("race:{}", kSideCodes[side]), title);
  canvas.text(rect.cut_top(22, 10), title,
              {canvas.by_stage(Font::Name, Font::TinyBold), colour_of(side)});

  int top = std::max(1, way.whole);
  for (const Mark& mark : marks) top = std::max(top, mark.left[way.ending].value_or(0));
  const Axes axes = axes_in(rect, marks, top);
  for (const int value : {0, top / 2, top}) {
    const Point left = axes.at(axes.first_turn, value);
    canvas.fill({left.x, left.y, axes.rect.w, 1.3F}, value == 0 ? colour::kMuted : colour::kLine);
    if (value == 0 || value == top || rect.h > 60) {
      canvas.text({left.x - kScaleWidth, left.y - 8, 32, 16}, std::to_string(value),
                  {Font::Tiny, colour::kMuted, Align::Right});
    }
  }
  std::vector<Point> points;
  points.reserve(marks.size());
  for (const Mark& mark : marks)
    points.push_back(axes.at(mark.turn, mark.left[way.ending].value_or(top)));
  canvas.line(points, colour_of(side), 2.5F);
  for (const Point point : points) emblem(canvas, point, 3.6F, side, colour_of(side));
}

void draw_round_numbers(Canvas& canvas, Rect foot, const std::vector<Mark>& marks) {
  const Axes axes = axes_in(foot, marks, 1);
  const int every = 2 * (1 + (axes.last_turn - axes.first_turn) / 48);
  const float label = canvas.width_of(tr("Rounds"), Font::Tiny);
  canvas.text(foot, tr("Rounds"), {Font::Tiny, colour::kMuted});
  for (int turn = axes.first_turn + 2 - axes.first_turn % 2; turn <= axes.last_turn;
       turn += every) {
    const Rect place = Rect::around({axes.at(turn, 0).x, foot.centre().y}, 30, 16);
    if (place.x > foot.x + label)
      canvas.text(place, std::to_string(turn / 2), {Font::Tiny, colour::kMuted, Align::Centre});
  }
}

}  // namespace

void draw_chart(Canvas& canvas, Rect rect, const client::InvadersModel& table) {
  const std::vector<Mark>& marks = table.chart.marks();
  if (marks.empty()) return;
  canvas.landmark(rect, "chart", std::to_string(marks.size()));
  const Side winner = table.winner().value_or(Side::Invader);
  if (rect.h < 240) {
    const float width = rect.column_width(2, 16);
    for (const Side side : {winner, enemy_of(winner)}) {
      Rect half = rect.cut_left(width, 16);
      draw_round_numbers(canvas, half.cut_bottom(18, 8), marks);
      draw_race(canvas, half, table, side);
    }
    return;
  }
  draw_round_numbers(canvas, rect.cut_bottom(18, 8), marks);
  draw_race(canvas, rect.cut_top(rect.h / 2 - 8, 16), table, winner);
  draw_race(canvas, rect, table, enemy_of(winner));
}

}  // namespace ui
