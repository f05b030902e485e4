#include "client/games/invaders/table/parts.hpp"
#include "common/games/invaders/text/ways_to_win.hpp"

namespace ui {
namespace {

using namespace invaders;

void draw_skull(Canvas& canvas, Point centre, Colour bone, Colour behind) {
  canvas.disc({centre.x, centre.y - 2}, 8, bone);
  canvas.fill(Rect::around({centre.x, centre.y + 6}, 9, 6), bone, 2);
  for (const float dx : {-3.5F, 3.5F}) canvas.disc({centre.x + dx, centre.y - 1}, 2.3F, behind);
  for (const float dx : {-1.5F, 1.5F}) {
    canvas.fill({centre.x + dx - 0.5F, centre.y + 6, 1, 3}, behind);
  }
}

void draw_step(Canvas& canvas, Point centre, int step, bool is_marker) {
  const float radius = is_marker ? 18 : 13;
  const Colour ground = is_marker ? colour::kViolet : colour::kInk;
  if (is_marker) canvas.halo(centre, 36, colour::kViolet.faded(0.8F));
  canvas.disc(centre, radius, ground);
  canvas.ring(centre, radius, step == 0 ? colour::kHarm : colour::kViolet.faded(0.55F));
  if (step == 0) {
    draw_skull(canvas, centre, is_marker ? colour::kInk : colour::kHarm, ground);
  } else {
    canvas.text(Rect::around(centre, 2 * radius, radius), std::to_string(step),
                {is_marker ? Font::Heading : Font::TinyBold,
                 is_marker ? colour::kInk : colour::kSoft, Align::Centre});
  }
}

// Only the marker, over a bar of how far it has to go.
void draw_compact_track(Canvas& canvas, Rect rect, int step) {
  panel(canvas, rect);
  rect = rect.inset(5, 4);
  const Point marker = rect.cut_left(30, 3).centre();
  canvas.disc(marker, 15, colour::kViolet);
  canvas.text(Rect::around(marker, 30, 20), std::to_string(step),
              {Font::Name, colour::kInk, Align::Centre});
  meter(canvas, rect.cut_bottom(5, 2), times(step) / kPlotTop, colour::kViolet);
  canvas.centred_text(rect, tr("Plot track"), {Font::Tiny, colour::kSoft, Align::Centre});
}

}  // namespace

void draw_plot_action(TableFrame& frame) {
  Canvas& canvas = frame.canvas;
  const Rect rect = frame.places.plot_action;
  frame.explain(
      rect,
      Topic{tr("Plot action"),
            tr("Once a turn you may draw a card, or pay one less for a card that you play. Either "
               "way the plot marker goes down one.\n\nThe discount is offered while you pay."),
            colour::kViolet});
  const bool lit = frame.offer(rect, Option::Kind::PlotDraw);
  canvas.fill(rect, lit && canvas.hovered(rect) ? colour::kHover : colour::kRaised, 14);
  canvas.outline(rect, lit ? colour::kLit : colour::kLine, 14, lit ? 1.8F : 1.2F);
  const std::string label = frame.board().turn.plot_action_taken ? tr("Plot action taken")
                                                                 : tr("Plot action: draw a card");
  canvas.centred_text(rect.inset(8, 0), label,
                      {Font::Tiny, lit ? colour::kText : colour::kMuted, Align::Centre});
}

void draw_plot_track(TableFrame& frame) {
  Canvas& canvas = frame.canvas;
  const Places& places = frame.places;
  frame.explain(places.orbit,
                Topic{tr("Plot track"), explanation_of(Ending::PlotTrack), colour::kViolet});
  if (canvas.is_compact()) {
    draw_compact_track(canvas, places.orbit, frame.board().plot);
    return;
  }
  std::array<Point, kPlotTop + 1> steps;
  for (std::size_t step = 0; step < steps.size(); ++step)
    steps[step] = places.plot_step(times(step));
  canvas.line(steps, colour::kViolet.faded(0.5F), 2);
  for (int step = 0; const Point centre : steps) draw_step(canvas, centre, step++, false);
  draw_step(canvas, places.plot_step(plot_marker(frame)), frame.board().plot, true);
  canvas.text(Rect(places.orbit).cut_bottom(22), tr("Plot track"),
              {Font::Tiny, colour::kSoft, Align::Centre});

  if (frame.chrome.is_playing() && frame.view.viewer == Side::Invader) draw_plot_action(frame);
}

}  // namespace ui
