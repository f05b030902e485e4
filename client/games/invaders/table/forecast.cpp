#include "client/games/invaders/table/parts.hpp"

namespace ui {
namespace {

using namespace invaders;

std::string consequence(const TableFrame& frame, int drain) {
  const Board& board = frame.board();
  // Translators: these stand under "Next attack" and a number, and have room for 24 characters.
  if (board.attack_called_off) return tr("It will be skipped");
  if (drain > 0) return tr_n("Mankind drains {} card", "Mankind drains {} cards", drain);
  const bool passed = board.turn.side == Side::Invader &&
                      (board.turn.mankind_drained ||
                       (frame.clip != nullptr && frame.table.view.board.turn.mankind_drained));
  return passed ? tr("Every zone holds") : tr("No drain: the plot falls");
}

}  // namespace

void draw_forecast(TableFrame& frame) {
  Canvas& canvas = frame.canvas;
  const int now = frame.tally.attack_drain;
  const Offer* weighed = frame.weighed;
  const int then = weighed == nullptr ? now : weighed->attack_drain.value_or(now);
  const bool loses = weighed != nullptr && weighed->loses;
  panel(canvas, frame.places.forecast);
  if (then != now || loses)
    canvas.outline(frame.places.forecast, loses ? colour::kHarm : colour::kLit, 12, 2);
  frame.explain(frame.places.forecast,
                Topic{tr("Next attack"),
                      tr("What Mankind would drain if the Invader attacked now. Point at a "
                         "move to see how it would change.\n\nIf Mankind drains nothing in the "
                         "Invader's whole turn, the plot marker goes down one.")});

  std::string number =
      then == now ? std::to_string(now) : fmt::format("{} {} {}", now, icon::kBecomes, then);
  if (loses) number = icon::kWarning;
  const std::string meaning = loses ? tr("This loses the game.") : consequence(frame, then);
  Rect area = frame.places.forecast.inset(6, canvas.by_stage(9, 2));
  canvas.landmark(area, "forecast", fmt::format("{} {} {}", now, then, meaning));
  const Style title{Font::TinyBold, colour::kMuted, Align::Centre};
  const Colour ink = then > 0 || loses ? colour::kHarm : colour::kBlue;
  canvas.text(area.cut_top(canvas.by_stage(18, 16)), tr("Next attack"), title);
  canvas.centred_text(area.cut_bottom(canvas.by_stage(18, 32)), meaning,
                      {Font::Tiny, colour::kSoft, Align::Centre});
  canvas.text(area, number, {area.h < 36 ? Font::Heading : Font::Number, ink, Align::Centre});
}

}  // namespace ui
