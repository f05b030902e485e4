#include <fmt/format.h>

#include "client/desktop/invaders/parts.hpp"
#include "client/desktop/widgets/controls.hpp"

namespace desktop {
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

void draw_plot(TableFrame& frame, Rect rect) {
  Canvas& canvas = frame.canvas;
  frame.explain(rect, {"Invasion plot",
                       "Mankind wins when the marker reaches the skull.\n\nIt goes down one after "
                       "each Invader turn in which Mankind drained nothing, and one for each plot "
                       "action.",
                       colour::kInvader});
  canvas.text(rect.cut_left(100), "Invasion plot", {Font::Small, colour::kMuted});
  for (int step = 0; step <= kPlotTop; ++step) {
    const Rect box = rect.cut_left(38, 4).inset(0, 2);
    const bool marked = step == frame.board().plot;
    const Colour ground = marked ? colour::kInvader : colour::kRaised;
    canvas.fill(box, ground, 6);
    canvas.outline(box, step == 0 ? colour::kHarm : colour::kLine, 6);
    if (step == 0) {
      draw_skull(canvas, box.centre(), marked ? colour::kInk : colour::kHarm, ground);
    } else {
      canvas.text(box, std::to_string(step),
                  {Font::Name, marked ? colour::kInk : colour::kMuted, Align::Centre});
    }
  }
}

void draw_plot_action(TableFrame& frame, Rect rect) {
  Canvas& canvas = frame.canvas;
  frame.explain(rect, {"Plot action",
                       "Once a turn you may draw a card, or pay one less for a card that you "
                       "play. Either way the plot marker goes down one.\n\nThe discount is offered "
                       "while you pay.",
                       colour::kInvader});
  const bool lit = frame.offer(rect, Option::Kind::PlotDraw);
  canvas.fill(rect, lit && canvas.hovered(rect) ? colour::kHover : colour::kRaised, rect.h / 2);
  canvas.outline(rect, lit ? colour::kLit : colour::kLine, rect.h / 2, lit ? 1.8F : 1.2F);
  canvas.text(
      rect, frame.board().turn.plot_action_taken ? "Plot action taken" : "Plot action: draw a card",
      {Font::Tiny, lit ? colour::kText : colour::kMuted, Align::Centre});
}

void draw_heroes(TableFrame& frame, Rect rect) {
  const Heroes& lost = frame.board().lost_heroes;
  const int left = kHeroCount - lost.count();
  std::vector<std::string_view> names;
  for (const CardId hero : lost) names.emplace_back(frame.cards()[hero].label);
  frame.explain(rect, {"Heroes of the Resistance",
                       fmt::format("One hero is always in play. The Invader wins when all eleven "
                                   "have been destroyed or sacrificed.{}{}",
                                   names.empty() ? "" : "\n\nLost: ", fmt::join(names, ", ")),
                       colour::kHero});
  for (int hero = kHeroCount - 1; hero >= 0; --hero) {
    const Point centre = rect.cut_right(19).centre();
    if (hero < left) {
      frame.canvas.disc(centre, 7, colour::kHero);
    } else {
      frame.canvas.ring(centre, 6.5F, colour::kMuted.faded(0.6F));
    }
  }
  frame.canvas.text(rect.inset(8, 0), fmt::format("Heroes left: {}", left),
                    {Font::Small, colour::kMuted, Align::Right});
}

}  // namespace

void draw_tracks(TableFrame& frame) {
  Rect row = layout::kTracks.inset(4, 0);
  draw_plot(frame, row.cut_left(646, 12));
  if (frame.table.view.viewer == Side::Invader) draw_plot_action(frame, row.cut_left(190));
  draw_heroes(frame, row.cut_right(340));
}

}  // namespace desktop
