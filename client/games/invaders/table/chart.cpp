#include "client/games/invaders/table/chart.hpp"

#include <algorithm>

#include "client/games/invaders/table/side_look.hpp"

namespace ui {
namespace {

using namespace invaders;
using Mark = client::ProgressChart::Mark;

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

void draw_grid(Canvas& canvas, const Axes& axes, int step) {
  for (int value = 0; value <= axes.top; value += step) {
    const Point left = axes.at(axes.first_turn, value);
    canvas.fill({left.x, left.y, axes.rect.w, 1.3F}, colour::kLine);
    canvas.text({left.x - 42, left.y - 8, 32, 16}, std::to_string(value),
                {Font::Tiny, colour::kMuted, Align::Right});
  }
}

// Each line has its side's shape for points, and its name at its end, so it needs no key.
void draw_line(Canvas& canvas, const std::vector<Point>& points, Side side, Colour tint,
               float label_y, const std::string& label) {
  canvas.line(points, tint, 2.5F);
  for (const Point point : points) emblem(canvas, point, 3.6F, side, tint);
  canvas.text({points.back().x + 12, label_y - 9, 176, 18}, label, {Font::TinyBold, tint});
}

}  // namespace

void draw_chart(Canvas& canvas, Rect rect, const client::ProgressChart& chart) {
  const std::vector<Mark>& marks = chart.marks();
  if (marks.empty()) return;
  canvas.landmark(rect, "chart", std::to_string(marks.size()));
  rect.cut_left(42);
  rect.cut_right(180);
  const Rect foot = rect.cut_bottom(18, 8);
  const Mark& last = marks.back();
  const int first_turn = marks.front().turn;
  const int last_turn = std::max(last.turn, first_turn + 1);
  const Axes plot{rect.cut_bottom(rect.h / 4, 26), first_turn, last_turn, kPlotTop};
  Axes decks{rect, first_turn, last_turn, 1};
  for (const Mark& mark : marks)
    decks.top = std::max(decks.top, std::ranges::max(mark.deck.values));
  draw_grid(canvas, decks, decks.top > 40 ? 20 : 10);
  draw_grid(canvas, plot, kPlotTop / 2);

  const auto points = [&](const Axes& axes, const auto& value_at) {
    std::vector<Point> all;
    all.reserve(marks.size());
    for (const Mark& mark : marks) all.push_back(axes.at(mark.turn, value_at(mark)));
    return all;
  };
  const Side upper =
      last.deck[Side::Invader] >= last.deck[Side::Mankind] ? Side::Invader : Side::Mankind;
  for (const Side side : kSides) {
    float y = decks.at(last.turn, last.deck[side]).y;
    if (side == upper) y = std::min(y, decks.at(last.turn, last.deck[enemy_of(side)]).y - 19);
    const std::string name = side == Side::Invader ? tr("Invader's deck") : tr("Mankind's deck");
    draw_line(canvas, points(decks, [&](const Mark& mark) { return mark.deck[side]; }), side,
              colour_of(side), y, tr("{}: {}", name, last.deck[side]));
  }
  draw_line(canvas, points(plot, [](const Mark& mark) { return mark.plot; }), Side::Invader,
            colour::kLit, plot.at(last.turn, last.plot).y,
            tr("{}: {}", tr("Plot track"), last.plot));

  const int every = 2 * (1 + (last_turn - first_turn) / 48);
  for (int turn = first_turn + 2 - first_turn % 2; turn <= last_turn; turn += every) {
    canvas.text(Rect::around({plot.at(turn, 0).x, foot.centre().y}, 40, 16),
                std::to_string(turn / 2), {Font::Tiny, colour::kMuted, Align::Centre});
  }
  canvas.text({foot.right() + 22, foot.y, 150, foot.h}, tr("Rounds"), {Font::Tiny, colour::kMuted});
}

}  // namespace ui
