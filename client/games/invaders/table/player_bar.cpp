#include "client/games/invaders/table/parts.hpp"
#include "common/games/invaders/text/names.hpp"
#include "common/games/invaders/text/ways_to_win.hpp"

namespace ui {
namespace {

using namespace invaders;

void draw_player(TableFrame& frame, Rect rect, Side side, bool deciding) {
  Canvas& canvas = frame.canvas;
  const SeatView player = frame.screen.at(seat_of(side));
  if (player.clock) {
    draw_clock(frame.chrome, rect.cut_left(76, 8).inset(0, 3), player, colour_of(side));
  } else {
    const Rect avatar = rect.cut_left(44, 10);
    emblem(canvas, avatar.centre(), 20, side, colour_of(side));
    canvas.text(avatar, icon_of(side), {Font::Heading, colour::kInk, Align::Centre});
  }

  const bool own = side == frame.view.viewer && frame.screen.setting != Setting::Replay;
  // Translators: these follow the side's label under a player's name. Be brief.
  std::string status = own ? tr("you") : "";
  if (deciding && !player.clock) status = own ? tr("your move") : tr("deciding");
  if (!player.absence.empty()) status = player.absence;
  if (!status.empty()) status.insert(0, " · ");
  canvas.landmark(rect, fmt::format("player:{}", kSideCodes[side]), player.name + status);
  canvas.text(rect.cut_top(23), player.name, {.font = Font::Name, .author = Author::Anyone});
  canvas.text(rect, fmt::format("{}{}", kSideLabels[side], status),
              {Font::Tiny, deciding ? colour::kLit : colour::kMuted});
}

void draw_count(Canvas& canvas, Rect rect, std::string_view label, int count) {
  canvas.text(rect.cut_top(18), label, {Font::Tiny, colour::kMuted, Align::Centre});
  canvas.text(rect, std::to_string(count), {Font::Heading, colour::kText, Align::Centre});
}

void draw_deck(TableFrame& frame, Rect rect, Side side) {
  Canvas& canvas = frame.canvas;
  const int size = frame.view.deck_size[side];
  frame.explain(rect, {side == Side::Invader ? tr("Invader's deck") : tr("Mankind's deck"),
                       explanation_of(Ending::MankindDeck), colour_of(side)});
  Rect line = rect.cut_top(26, 4);
  canvas.landmark(line, fmt::format("deck:{}", kSideCodes[side]), std::to_string(size));
  canvas.text(line.cut_right(44), std::to_string(size),
              {Font::Heading, colour::kText, Align::Right});
  canvas.text(line, tr("Deck"), {Font::Tiny, colour::kMuted});
  meter(canvas, rect.cut_top(8), times(size) / times(frame.board().full_deck_size()),
        size <= 10 ? colour::kHarm : colour_of(side));
}

void draw_discards(TableFrame& frame, Rect rect, Side side) {
  Canvas& canvas = frame.canvas;
  const Pile& pile = frame.board().discards[side];
  const Rect box = rect.inset(0, -3);
  canvas.fill(box, canvas.hovered(box) ? colour::kHover : colour::kRaised, 8);
  canvas.outline(box, frame.ui.open_pile == side ? colour::kText : colour::kLine, 8);
  draw_count(canvas, rect, tr("Discards"), pile.count());
  if (canvas.hovered(box)) {
    frame.remark = tr("Click to see the whole pile, in order.");
    if (!pile.empty()) frame.inspected = CardFace{.id = pile.back()};
  }
  if (canvas.clickable(box, fmt::format("pile:{}", kSideCodes[side]))) {
    frame.ui.open_pile = frame.ui.open_pile == side ? std::nullopt : std::optional(side);
    frame.ui.library.reset();
  }
}

void draw_strategy(TableFrame& frame, Rect rect, Side side, Strategy strategy) {
  Canvas& canvas = frame.canvas;
  const bool ops = strategy == Strategy::OpsCentre;
  const bool spent = ops ? frame.board().ops_tokens == 0 : frame.board().used[strategy];
  const Option option = Option::activate(strategy);
  const bool lit = frame.offer(rect, option);
  const bool drafted = frame.view.draft && frame.view.draft->action == option;

  const float rounding = rect.h / 2;
  if (!spent) {
    canvas.fill(rect, lit && canvas.hovered(rect) ? colour::kHover : colour::kRaised, rounding);
  }
  Colour edge = spent ? colour::kLine : colour_of(side).faded(0.8F);
  if (lit) edge = colour::kLit;
  canvas.outline(rect, edge, rounding, lit ? 1.8F : 1.2F);
  if (drafted) canvas.glow(rect, colour::kText, rounding);
  if (lit && strategy == Strategy::Chainmail) canvas.glow(rect, colour::kLit, rounding);

  std::string label(kStrategyLabels[strategy]);
  if (ops) label += fmt::format(" × {}", frame.board().ops_tokens);
  const Colour ink = spent ? colour::kMuted.faded(0.7F) : colour::kText;
  canvas.text(rect.inset(6, 0), label, {Font::Tiny, ink, Align::Centre});
  if (spent && !ops) {
    canvas.fill(Rect::around(rect.centre(), canvas.width_of(label, Font::Tiny) + 6, 1.3F), ink);
  }
  if (canvas.readable(rect) || (drafted && frame.inspected.index() == 0))
    frame.inspected = strategy;
}

}  // namespace

void draw_player_bar(TableFrame& frame, Side side) {
  const BarPlaces bar = frame.places().bar(side);
  const std::optional<Ask> ask = frame.board().asking;
  const bool deciding = !frame.table.outcome && ask && ask->side == side;
  panel(frame.canvas, bar.whole);
  if (deciding) frame.canvas.outline(bar.whole, colour_of(side), 12, 1.6F);

  draw_player(frame, bar.player, side, deciding);
  draw_count(frame.canvas, bar.hand, tr("Hand"), frame.view.hand_size[side]);
  draw_deck(frame, bar.deck, side);
  draw_discards(frame, bar.discards, side);
  Rect row = bar.strategies;
  const float width = (row.w - 4 * 8) / 5;
  for (const Strategy strategy : strategies_of(side)) {
    draw_strategy(frame, row.cut_left(width, 8), side, strategy);
  }
}

}  // namespace ui
