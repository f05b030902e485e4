#include "client/ui/app/analysis_sheet.hpp"

#include "client/core/analysis_text.hpp"
#include "client/ui/game/game_ui.hpp"

namespace ui {
namespace {

using client::JudgedMove;
using client::MoveVerdict;

constexpr std::array kBothSeats{game::Seat{0}, game::Seat{1}};

class AnalysisSheet {
 public:
  AnalysisSheet(Canvas& canvas, const client::Replay& replay, const client::Analysis& analysis)
      : canvas_(canvas), replay_(replay), analysis_(analysis) {}

  void draw_chart(Rect rect, std::size_t step) {
    canvas_.landmark(rect, "chances", std::to_string(chances_.size()));
    Rect labels = rect.cut_left(110, 8);
    const Rect foot = rect.cut_bottom(18, 4);
    plot_ = rect;
    canvas_.fill(plot_, colour::kInk, 6);
    canvas_.text({labels.x, plot_.y, labels.w, plot_.h}, client::percent_text(0.5F),
                 {Font::Tiny, colour::kMuted, Align::Right});
    canvas_.text(labels.cut_top(20), label_of(kBothSeats[0]),
                 {Font::TinyBold, colour_at(kBothSeats[0]), Align::Right});
    canvas_.text(labels.cut_bottom(42).cut_top(20), label_of(kBothSeats[1]),
                 {Font::TinyBold, colour_at(kBothSeats[1]), Align::Right});
    canvas_.text({labels.x, foot.y, labels.w, foot.h}, tr("Rounds"),
                 {Font::Tiny, colour::kMuted, Align::Right});
    draw_rounds(foot);
    draw_line();
    const auto now = std::ranges::lower_bound(analysis_.moves, step, {}, &JudgedMove::step);
    const float x = point_at(static_cast<std::size_t>(now - analysis_.moves.begin())).x;
    canvas_.fill({x - 1, plot_.y, 2, plot_.h}, colour::kLit.faded(0.6F));
    offer_point_under_pointer();
  }

  void draw_turning_points(Rect& column) {
    draw_column_title(column, tr("Turning points"), colour::kText);
    const std::vector<client::TurningPoint> points = analysis_.turning_points();
    for (const client::TurningPoint& point : points) {
      const std::string cause = turning_point_cause(replay_, analysis_, point);
      Rect row =
          begin_row(column, turning_point_heading(replay_, analysis_, point), colour::kText, cause);
      draw_show_button(row.cut_bottom(30, 4).cut_left(130), "turning_point", point.after);
      canvas_.paragraph(row, cause, kDetail);
    }
    if (points.empty()) draw_none(column);
  }

  void draw_mistakes(Rect& column, game::Seat seat) {
    draw_column_title(column, tr("Mistakes: {}", label_of(seat)), colour_at(seat));
    const std::vector<client::MoveIndex> mistakes = analysis_.worst_mistakes(seat);
    for (const client::MoveIndex index : mistakes) {
      const JudgedMove move = abridged(analysis_[index]);
      const std::string made = client::move_text(move.made);
      Rect row = begin_row(column, mistake_heading(move), colour_of_verdict(move),
                           made + "\n" + better_text(move));
      Rect buttons = row.cut_bottom(30, 4);
      draw_show_button(buttons.cut_left(130, 8), "mistake", index);
      if (button(canvas_, buttons, "try_better", tr("Try the better move"))) {
        intent = TryBetterMove{index};
      }
      row.cut_top(canvas_.paragraph(row, made, kDetail));
      canvas_.paragraph(row, better_text(move),
                        {.font = Font::Tiny, .colour = colour::kHint, .author = Author::Anyone});
    }
    if (mistakes.empty()) draw_none(column);
  }

  std::optional<Intent> intent;

 private:
  static constexpr Style kDetail{
      .font = Font::Tiny, .colour = colour::kSoft, .author = Author::Anyone};

  static Colour colour_of_verdict(const JudgedMove& move) {
    if (move.verdict() == MoveVerdict::Blunder) return colour::kHarm;
    return move.verdict() == MoveVerdict::Mistake ? colour::kHero : colour::kLit;
  }
  std::string label_of(game::Seat seat) const { return client::side_label_at(replay_, seat); }
  Colour colour_at(game::Seat seat) const {
    return side_colour(replay_.players()[std::to_underlying(seat)].side);
  }
  Point point_at(std::size_t index) const {
    return {plot_.x + plot_.w * times(index) / times(chances_.size() - 1),
            plot_.bottom() - plot_.h * chances_[index]};
  }

  void draw_rounds(Rect foot) {
    constexpr float kLabelWidth = 28;
    float free_from = 0;
    for (std::size_t index = 0; index < analysis_.moves.size(); ++index) {
      const int round = analysis_.moves[index].round;
      const float x = point_at(index).x;
      if (index > 0 && (analysis_.moves[index - 1].round == round || x < free_from)) continue;
      free_from = x + kLabelWidth;
      canvas_.fill({x, plot_.y, 2, plot_.h}, colour::kLine);
      canvas_.text({x, foot.y, kLabelWidth, foot.h}, std::to_string(round),
                   {Font::Tiny, colour::kMuted});
    }
  }

  // In upright strips, which meet without seams and change colour where the lead does.
  void shade_under(Point from, Point to) {
    const float even = plot_.centre().y;
    const int strips = std::max(1, static_cast<int>((to.x - from.x) / 2));
    const float width = (to.x - from.x) / times(strips);
    for (int strip = 0; strip < strips; ++strip) {
      const float y = between(from, to, (times(strip) + 0.5F) / times(strips)).y;
      canvas_.fill({from.x + width * times(strip), std::min(y, even), width, std::abs(y - even)},
                   colour_at(kBothSeats[y < even ? 0 : 1]).faded(0.3F));
    }
  }

  void draw_line() {
    const float even = plot_.centre().y;
    std::vector<Point> points;
    for (std::size_t index = 0; index < chances_.size(); ++index) {
      points.push_back(point_at(index));
      if (index > 0) shade_under(points[index - 1], points[index]);
    }
    canvas_.fill({plot_.x, even - 1, plot_.w, 2}, colour::kMuted);
    canvas_.line(points, colour::kText, 2);
    for (std::size_t index = 0; const JudgedMove& move : analysis_.moves) {
      const Point point = points[index++];
      if (move.verdict() >= MoveVerdict::Inaccuracy)
        canvas_.disc(point, 5, colour_of_verdict(move));
    }
  }

  void offer_point_under_pointer() {
    if (!canvas_.hovered(plot_)) return;
    const float along = (canvas_.pointer().x - plot_.x) / plot_.w;
    const std::size_t index =
        std::min(static_cast<std::size_t>(std::lround(along * times(analysis_.moves.size()))),
                 analysis_.moves.size() - 1);
    const JudgedMove& move = analysis_.moves[index];
    canvas_.ring(point_at(index), 7, colour::kText, 2);
    Rect area = plot_.inset(10, 6);
    canvas_.text(chances_[index] > 0.5F ? area.cut_bottom(20) : area.cut_top(20),
                 fmt::format("{} {} · {}: {}", label_of(kBothSeats[0]),
                             client::percent_text(chances_[index]), label_of(move.seat),
                             client::move_text(move.made)),
                 {Font::Small, colour::kText, Align::Centre, Author::Anyone});
    if (canvas_.pressed(plot_)) intent = Seek{move.step};
  }

  void draw_column_title(Rect& column, const std::string& text, Colour tint) {
    canvas_.text(column.cut_top(26, 6), text, {Font::Name, tint});
  }
  void draw_none(Rect& column) {
    canvas_.text(column.cut_top(24, 8), tr("None to speak of."), {Font::Small, colour::kMuted});
  }
  Rect begin_row(Rect& column, const std::string& heading, Colour tint, std::string_view details) {
    const Rect box = column.cut_top(
        78 + std::max(38.0F, canvas_.height_of(details, Font::Tiny, column.w - 24)), 8);
    canvas_.fill(box, colour::kInk.faded(0.6F), 10);
    Rect row = box.inset(12, 8);
    canvas_.text(row.cut_top(22, 2), heading, {Font::Label, tint});
    return row;
  }
  void draw_show_button(Rect rect, std::string name, client::MoveIndex index) {
    if (button(canvas_, rect, std::move(name), tr("Show"))) {
      intent = Seek{analysis_[index].step};
    }
  }

  Canvas& canvas_;
  const client::Replay& replay_;
  const client::Analysis& analysis_;
  std::vector<float> chances_ = analysis_.chart();
  Rect plot_;
};

}  // namespace

std::optional<Intent> draw_analysis(Canvas& canvas, const client::Replay& replay,
                                    const client::AnalysisJob& job, std::size_t step) {
  Rect area = inside_sheet(canvas, dialog_box(canvas, {1500, 800}, colour::kLine));
  Rect head = area.cut_top(40, 12);
  if (close_button(canvas, head)) return Skip{};
  canvas.text(head.cut_left(240, 16), tr("Chance to win"), {Font::Heading});
  canvas.centred_text(head, client::whose_chances_text(), {Font::Small, colour::kMuted});
  const client::Analysis* const analysis = job.result();
  if (analysis == nullptr) {
    Rect middle = Rect::around(area.centre(), 600, 60);
    canvas.landmark(middle, "analysing", client::percent_text(job.progress()));
    canvas.text(middle.cut_top(30, 12), tr("Judging each move by what its player could see…"),
                {Font::Body, colour::kSoft, Align::Centre});
    meter(canvas, middle.cut_top(10), job.progress(), colour::kHint);
    return std::nullopt;
  }

  AnalysisSheet sheet(canvas, replay, *analysis);
  scrolling(canvas, area, "analysis", [&](Rect& room) {
    sheet.draw_chart(room.cut_top(canvas.by_stage(244, 190), 8), step);
    const std::string luck = luck_text(replay, *analysis);
    const Rect line = room.cut_top(canvas.by_stage(30, 44), 12);
    canvas.landmark(line, "luck", luck);
    canvas.centred_text(line, luck, {Font::Body, colour::kText, Align::Centre});

    // Side by side, or on a compact stage one under another.
    const float width = room.column_width(3, 16);
    Rect columns = room;
    const auto next_column = [&](const Filler& fill) {
      Rect column = canvas.is_compact() ? room : columns.cut_left(width, 16);
      fill(column);
      room.cut_top(std::max(0.0F, column.y - room.y));
    };
    next_column([&](Rect& column) { sheet.draw_turning_points(column); });
    for (const game::Seat seat : kBothSeats)
      next_column([&](Rect& column) { sheet.draw_mistakes(column, seat); });
  });
  return sheet.intent;
}

}  // namespace ui
