#include <fmt/format.h>
#include <fmt/ranges.h>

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

void draw_step(Canvas& canvas, Rect box, int step, bool marked) {
  const Colour ground = marked ? colour::kViolet : colour::kRaised;
  canvas.fill(box, ground, 6);
  canvas.outline(box, step == 0 ? colour::kHarm : colour::kLine, 6);
  if (step == 0) {
    draw_skull(canvas, box.centre(), marked ? colour::kInk : colour::kHarm, ground);
  } else {
    canvas.text(box, std::to_string(step),
                {Font::Name, marked ? colour::kInk : colour::kMuted, Align::Centre});
  }
}

void draw_plot(TableFrame& frame, Rect rect) {
  Canvas& canvas = frame.canvas;
  frame.explain(rect, {tr("Plot track"), explanation_of(Ending::PlotTrack), colour::kViolet});
  canvas.text(rect.cut_left(112), tr("Plot track"), {Font::Small, colour::kSoft});
  for (int step = 0; step <= kPlotTop; ++step)
    draw_step(canvas, Places::plot_step(times(step)), step, false);
  draw_step(canvas, Places::plot_step(plot_marker(frame)).inset(-2), frame.board().plot, true);
}

void draw_plot_action(TableFrame& frame, Rect rect) {
  Canvas& canvas = frame.canvas;
  frame.explain(
      rect, {tr("Plot action"),
             tr("Once a turn you may draw a card, or pay one less for a card that you play. Either "
                "way the plot marker goes down one.\n\nThe discount is offered while you pay."),
             colour::kViolet});
  const bool lit = frame.offer(rect, Option::Kind::PlotDraw);
  canvas.fill(rect, lit && canvas.hovered(rect) ? colour::kHover : colour::kRaised, rect.h / 2);
  canvas.outline(rect, lit ? colour::kLit : colour::kLine, rect.h / 2, lit ? 1.8F : 1.2F);
  canvas.text(rect.inset(8, 0),
              frame.board().turn.plot_action_taken ? tr("Plot action taken")
                                                   : tr("Plot action: draw a card"),
              {Font::Tiny, lit ? colour::kText : colour::kMuted, Align::Centre});
}

void draw_heroes(TableFrame& frame, Rect rect) {
  const Heroes& lost = frame.board().lost_heroes;
  const int left = kHeroCount - lost.count();
  std::vector<std::string_view> names;
  for (const CardId hero : lost) names.emplace_back(frame.cards()[hero].label);
  std::string about = explanation_of(Ending::AllHeroes);
  if (!names.empty()) about += "\n\n" + tr("Lost: {}", fmt::format("{}", fmt::join(names, ", ")));
  frame.explain(rect, {tr("Heroes of the Resistance"), about, colour::kHero});
  for (int hero = kHeroCount - 1; hero >= 0; --hero) {
    const Point centre = rect.cut_right(19).centre();
    if (hero < left) {
      frame.canvas.disc(centre, 7, colour::kHero);
    } else {
      frame.canvas.ring(centre, 6.5F, colour::kMuted.faded(0.6F));
    }
  }
  frame.canvas.text(rect.inset(8, 0), tr("Heroes left: {}", left),
                    {Font::Small, colour::kSoft, Align::Right});
}

}  // namespace

void draw_tracks(TableFrame& frame) {
  Rect row = layout::kTracks.inset(4, 0);
  draw_plot(frame, row.cut_left(666, 12));
  if (frame.chrome.is_playing() && frame.view.viewer == Side::Invader)
    draw_plot_action(frame, row.cut_left(226));
  draw_heroes(frame, layout::kHeroes);
}

}  // namespace ui
