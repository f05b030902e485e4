#include <fmt/core.h>

#include "client/core/wording.hpp"
#include "client/desktop/invaders/parts.hpp"
#include "client/desktop/widgets/controls.hpp"
#include "common/invaders/text/card_text.hpp"
#include "common/invaders/text/names.hpp"

namespace desktop {
namespace {

using namespace invaders;
using client::Roster;
using fmt::format;

constexpr std::chrono::seconds kShortOfTime{30};

void draw_clock(TableFrame& frame, Rect rect, Side side, const client::GameClock& clock) {
  const base::Duration left = clock.left_at(frame.gathering.now);
  const Colour colour = left < kShortOfTime ? colour::kHarm : colour_of(side);
  const bool running = clock.running_since.has_value();
  frame.canvas.fill(rect, running ? colour : colour::kRaised, 8);
  frame.canvas.outline(rect, colour, 8);
  frame.canvas.text(rect, client::time_text(left),
                    {Font::Name, running ? colour::kInk : colour::kText, Align::Centre});
  frame.canvas.landmark(rect, format("clock:{}", kSideCodes[side]), client::time_text(left));
}

void draw_player(TableFrame& frame, Rect rect, Side side, bool deciding) {
  Canvas& canvas = frame.canvas;
  const std::vector<client::GameClock>& clocks = frame.gathering.session.clocks();
  const bool timed = clocks.size() == kSides.size();
  if (timed) {
    draw_clock(frame, rect.cut_left(76, 8).inset(0, 3), side, clocks[std::to_underlying(side)]);
  } else {
    const Rect avatar = rect.cut_left(44, 10);
    canvas.disc(avatar.centre(), 20, colour_of(side));
    canvas.text(avatar, side == Side::Invader ? icon::kInvader : icon::kMankind,
                {Font::Heading, colour::kInk, Align::Centre});
  }

  const Roster::Seat seat = frame.roster().at(seat_of(side));
  const bool own = side == frame.table.view.viewer;
  std::string_view status = own ? " · you" : "";
  if (deciding && !timed) status = own ? " · your move" : " · deciding";
  if (seat.holder == Roster::Holder::Away) status = " · away";
  if (seat.holder == Roster::Holder::Gone) status = " · left";
  canvas.landmark(rect, format("player:{}", kSideCodes[side]),
                  client::name_of(seat) + std::string(status));
  canvas.text(rect.cut_top(23), client::name_of(seat), {Font::Name});
  canvas.text(rect, format("{}{}", kSideLabels[side], status),
              {Font::Tiny, deciding ? colour::kLit : colour::kMuted});
}

void draw_count(Canvas& canvas, Rect rect, std::string_view label, int count) {
  canvas.text(rect.cut_top(18), label, {Font::Tiny, colour::kMuted, Align::Centre});
  canvas.text(rect, std::to_string(count), {Font::Heading, colour::kText, Align::Centre});
}

void draw_deck(TableFrame& frame, Rect rect, Side side) {
  Canvas& canvas = frame.canvas;
  const int size = frame.table.view.deck_size[side];
  frame.explain(rect, {format("{} deck", kSideLabels[side]),
                       format("{} cards left. A side that must draw or drain a card from an empty "
                              "deck loses.\n\nTo drain is to move cards from the top of the deck "
                              "to the discard pile.",
                              size),
                       colour_of(side)});
  Rect line = rect.cut_top(26, 4);
  canvas.text(line.cut_left(40), "Deck", {Font::Tiny, colour::kMuted});
  canvas.text(line.cut_right(44), std::to_string(size),
              {Font::Heading, colour::kText, Align::Right});
  const auto drained =
      std::ranges::count_if(frame.table.latest_events, [&](const SeenEvent& event) {
        return event.kind == SeenEvent::Kind::Drained && event.side == side;
      });
  if (drained > 0 && frame.table.updates > 1) {
    canvas.text(line, format("−{}", drained), {Font::Label, colour::kHarm, Align::Right});
  }

  Rect bar = rect.cut_top(8);
  canvas.fill(bar, colour::kLine, 4);
  bar.w *= std::min(1.0F, times(size) / kStandardDeckSize);
  if (size > 0) canvas.fill(bar, size <= 10 ? colour::kHarm : colour_of(side), 4);
}

void draw_discards(TableFrame& frame, Rect rect, Side side) {
  Canvas& canvas = frame.canvas;
  const Pile& pile = frame.board().discards[side];
  const Rect box = rect.inset(0, -3);
  canvas.fill(box, canvas.hovered(box) ? colour::kHover : colour::kRaised, 8);
  canvas.outline(box, frame.ui.open_pile == side ? colour::kText : colour::kLine, 8);
  draw_count(canvas, rect, "Discards", pile.count());
  if (canvas.hovered(box)) {
    frame.remark = "Click to see the whole pile, in order.";
    if (!pile.empty()) frame.inspected = CardFace{.id = pile.back()};
  }
  if (canvas.clickable(box, format("pile:{}", kSideCodes[side]))) {
    frame.ui.open_pile = frame.ui.open_pile == side ? std::nullopt : std::optional(side);
    frame.ui.rules_open = false;
  }
}

void draw_strategy(TableFrame& frame, Rect rect, Side side, Strategy strategy) {
  Canvas& canvas = frame.canvas;
  const bool ops = strategy == Strategy::OpsCentre;
  const bool spent = ops ? frame.board().ops_tokens == 0 : frame.board().used[strategy];
  const Option option = Option::activate(strategy);
  const bool lit = frame.offer(rect, option);
  const bool drafted = frame.table.view.draft && frame.table.view.draft->action == option;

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
  if (ops) label += format(" × {}", frame.board().ops_tokens);
  const Colour ink = spent ? colour::kMuted.faded(0.7F) : colour::kText;
  canvas.text(rect, label, {Font::Tiny, ink, Align::Centre});
  if (spent && !ops) {
    canvas.fill(Rect::around(rect.centre(), canvas.width_of(label, Font::Tiny) + 6, 1.3F), ink);
  }
  if (canvas.hovered(rect) || (drafted && frame.inspected.index() == 0)) {
    std::string_view limit = spent ? "It has been used." : "Once a game.";
    if (ops) limit = "As often as it has tokens.";
    frame.inspected =
        Topic{std::string(kStrategyNames[strategy]),
              format("{}\n\n{}", strategy_text(frame.cards(), strategy), limit), colour_of(side)};
  }
}

}  // namespace

void draw_player_bar(TableFrame& frame, Rect rect, Side side) {
  const bool deciding =
      !frame.table.outcome && frame.board().asking && frame.board().asking->side == side;
  panel(frame.canvas, rect);
  if (deciding) frame.canvas.outline(rect, colour_of(side), 12, 1.6F);

  Rect row = rect.inset(12, 9);
  draw_player(frame, row.cut_left(204, 4), side, deciding);
  draw_count(frame.canvas, row.cut_left(44, 14), "Hand", frame.table.view.hand_size[side]);
  draw_deck(frame, row.cut_left(124, 14), side);
  draw_discards(frame, row.cut_left(76, 14), side);
  row = row.inset(0, 5);
  const float width = (row.w - 4 * 8) / 5;
  for (const Strategy strategy : strategies_of(side)) {
    draw_strategy(frame, row.cut_left(width, 8), side, strategy);
  }
}

}  // namespace desktop
