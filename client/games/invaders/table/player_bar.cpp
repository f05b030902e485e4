#include "client/games/invaders/table/parts.hpp"
#include "common/games/invaders/text/names.hpp"
#include "common/games/invaders/text/ways_to_win.hpp"

namespace ui {
namespace {

using namespace invaders;

void draw_player(TableFrame& frame, Rect rect, Side side, bool deciding) {
  Canvas& canvas = frame.canvas;
  const SeatView player = frame.screen.at(seat_of(side));
  panel(canvas, rect);
  if (deciding) canvas.outline(rect, colour_of(side), 12, 1.8F);
  rect = Rect::around(rect.centre(), rect.w - 16, 44);
  if (player.clock) {
    draw_clock(frame.chrome, rect.cut_left(68, 6).inset(0, 3), player, colour_of(side));
  } else {
    const Rect avatar = rect.cut_left(36, 8);
    emblem(canvas, avatar.centre(), 17, side, colour_of(side));
    canvas.text(avatar, icon_of(side), {Font::Name, colour::kInk, Align::Centre});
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

// Draws the edges of the cards under the top one, and gives the place of that.
Rect draw_stack(Canvas& canvas, Rect room, int cards) {
  constexpr int kCardsToAnEdge = 14;
  Rect top = Rect::around(room.centre(), kStackSize).moved(3, 3);
  if (cards == 0) canvas.outline(top, colour::kMuted.faded(0.6F), 4);
  for (int edge = 0; edge < std::min(4, (cards + kCardsToAnEdge - 2) / kCardsToAnEdge); ++edge) {
    canvas.fill(top, colour::kMuted, 4);
    canvas.outline(top, colour::kInk, 4);
    top = top.moved(-1.8F, -1.8F);
  }
  return top;
}

void draw_count(Canvas& canvas, Rect rect, std::string_view label, int count,
                Colour tint = colour::kText) {
  rect = Rect::around(rect.centre(), rect.w, 46);
  canvas.text(rect.cut_top(28), std::to_string(count), {Font::Heading, tint});
  canvas.text(rect, label, {Font::Tiny, colour::kSoft});
}

void draw_deck(TableFrame& frame, Rect rect, Side side) {
  constexpr int kRunningOut = 10;
  Canvas& canvas = frame.canvas;
  const int size = frame.view.deck_size[side];
  frame.explain(rect, Topic{side == Side::Invader ? tr("Invader's deck") : tr("Mankind's deck"),
                            explanation_of(Ending::MankindDeck), colour_of(side)});
  canvas.landmark(rect, fmt::format("deck:{}", kSideCodes[side]), std::to_string(size));
  const Rect top = draw_stack(canvas, rect.cut_left(48, 4), size);
  if (size > 0) draw_card_back(canvas, top, side);
  draw_count(canvas, rect, tr("Deck"), size, size <= kRunningOut ? colour::kHarm : colour::kText);
}

void draw_discards(TableFrame& frame, const Rect rect, Side side) {
  Canvas& canvas = frame.canvas;
  const Pile& pile = frame.board().discards[side];
  if (canvas.hovered(rect) || frame.ui.open_pile == side)
    canvas.fill(rect.inset(-2, 0), colour::kHover.faded(0.7F), 8);
  Rect words = rect;
  const Rect top = draw_stack(canvas, words.cut_left(48, 4), pile.count());
  if (!pile.empty()) {
    draw_card_picture(canvas, top, frame.cards()[pile.back()], 4);
    canvas.outline(top, accent_of(frame.cards()[pile.back()]), 4);
  }
  draw_count(canvas, words, tr("Discards"), pile.count());
  if (canvas.hovered(rect)) {
    frame.remark = tr("Click to see the whole pile, in order.");
    if (!pile.empty() && !frame.ui.open_pile) frame.inspected = {rect, CardFace{.id = pile.back()}};
  }
  if (canvas.clickable(rect, fmt::format("pile:{}", kSideCodes[side]))) {
    frame.ui.open_pile = frame.ui.open_pile == side ? std::nullopt : std::optional(side);
    frame.ui.library.reset();
  }
}

void draw_held_cards(Canvas& canvas, Rect rect, Side side, int count) {
  constexpr int kMostShown = 12;
  const Rect room = rect.cut_left(64, 4);
  const int shown = std::min(count, kMostShown);
  const float step = std::min(0.16F, 0.62F / times(std::max(1, shown - 1)));
  for (int index = 0; index < shown; ++index) {
    canvas.posed({room.centre().x, room.centre().y + 44},
                 {.radians = step * (times(index) - times(shown - 1) / 2)}, [&] {
                   draw_card_back(canvas, Rect::around(room.centre(), 30, 44).moved(0, -2), side);
                 });
  }
  draw_count(canvas, rect, tr("Hand"), count);
}

}  // namespace

void draw_player_bar(TableFrame& frame, Side side) {
  const BarPlaces& bar = frame.places.bar(side);
  const std::optional<Ask> ask = frame.board().asking;
  draw_player(frame, bar.player, side, !frame.table.outcome && ask && ask->side == side);
  draw_deck(frame, bar.deck, side);
  draw_discards(frame, bar.discards, side);
  draw_held_cards(frame.canvas, bar.hand, side, frame.view.hand_size[side]);
  draw_strategies(frame, bar.strategies, side);
}

}  // namespace ui
