#include <fmt/format.h>

#include "client/games/invaders/table/parts.hpp"
#include "common/games/invaders/text/names.hpp"

namespace ui {
namespace {

using namespace invaders;

void draw_chip(TableFrame& frame, Side side) {
  constexpr int kRunningOut = 10;
  Canvas& canvas = frame.canvas;
  const Rect rect = frame.places.bar(side).player;
  const SeatView player = frame.screen.at(seat_of(side));
  const std::optional<Ask> ask = frame.board().asking;
  panel(canvas, rect);
  if (!frame.table.outcome && ask && ask->side == side)
    canvas.outline(rect, colour_of(side), 12, 1.8F);
  if (canvas.clickable(rect, fmt::format("pile:{}", kSideCodes[side]))) {
    frame.ui.open_pile = side;
    frame.ui.compact.pile_scrolled = 0;
  }

  Rect area = rect.inset(8, 3);
  Rect line = area.cut_top(22);
  if (player.clock) draw_clock(frame.chrome, line.cut_right(66, 4), player, colour_of(side));
  canvas.text(line.cut_left(18, 3), icon_of(side), {Font::Tiny, colour_of(side)});
  const std::string name =
      player.absence.empty() ? player.name : player.name + " · " + player.absence;
  canvas.landmark(line, fmt::format("player:{}", kSideCodes[side]), name);
  canvas.text(line, name, {Font::TinyBold, colour_of(side), Align::Left, Author::Anyone});

  const auto draw_count = [&](Rect place, const std::string& label, int count, Colour ink) {
    canvas.text(place.cut_left(24, 4), std::to_string(count), {Font::Name, ink, Align::Right});
    canvas.text(place, label, {Font::Tiny, colour::kSoft});
  };
  const int deck = frame.view.deck_size[side];
  canvas.landmark(area, fmt::format("deck:{}", kSideCodes[side]), std::to_string(deck));
  draw_count(area.cut_left(area.w / 2), tr("Deck"), deck,
             deck <= kRunningOut ? colour::kHarm : colour::kText);
  draw_count(area, tr("Hand"), frame.view.hand_size[side], colour::kText);
}

bool is_within(const TableFrame& frame, std::optional<base::Time> start, base::Duration length) {
  return start && frame.screen.now - *start < length;
}

// It hides the clocks and the piles, so it can be put away for a while. Says whether it shows.
bool draw_folding_banner(TableFrame& frame) {
  constexpr std::chrono::seconds kFolded{20};
  std::optional<base::Time>& folded_at = frame.ui.compact.banner_folded_at;
  if (!has_banner(frame.chrome)) folded_at.reset();
  if (!has_banner(frame.chrome) || is_within(frame, folded_at, kFolded)) return false;
  Rect place = frame.places.banner;
  if (button(frame.canvas, place.cut_right(kTouchTarget, 4), "fold_banner", icon::kCross))
    folded_at = frame.screen.now;
  draw_banner(frame.chrome, place);
  return true;
}

// It hides them too, so nobody may keep it up by talking. Says whether it shows.
bool draw_fresh_chat(TableFrame& frame) {
  constexpr std::chrono::seconds kShown{5};
  constexpr std::chrono::seconds kPause{20};
  const SessionContext* const online = frame.screen.online;
  if (online == nullptr || unread_line(*online) == nullptr) return false;
  CompactUi& ui = frame.ui.compact;
  const std::size_t heard = online->session.chat().heard();
  if (ui.chat_heard != heard && !is_within(frame, ui.chat_shown_at, kShown + kPause)) {
    ui.chat_heard = heard;
    ui.chat_shown_at = frame.screen.now;
  }
  if (!is_within(frame, ui.chat_shown_at, kShown)) return false;
  Rect place = frame.places.banner;
  if (draw_new_chat(frame.canvas, place, *online)) {
    frame.ui.tab = ChromeUi::Tab::Chat;
    ui.shows_sidebar = true;
  }
  return true;
}

void draw_sidebar_button(TableFrame& frame) {
  Canvas& canvas = frame.canvas;
  const Rect rect = frame.places.sidebar_button;
  const SessionContext* const online = frame.screen.online;
  const bool has_chat = online != nullptr && unread_line(*online) != nullptr;
  const bool has_news = has_chat || (online != nullptr && online->games_waiting > 0);
  if (button(canvas, rect, "sidebar", has_chat ? icon::kChat : icon::kMore))
    frame.ui.compact.shows_sidebar = true;
  if (has_news) canvas.disc({rect.right() - 8, rect.y + 8}, 6, colour::kLit);
  if (canvas.letter('m')) frame.ui.menu_open = true;
  if (canvas.letter('r')) frame.ui.library.emplace();
}

}  // namespace

void draw_compact_bar(TableFrame& frame) {
  draw_strategies(frame, frame.places.near_bar.strategies, frame.near_side());
  draw_sidebar_button(frame);
  if (draw_folding_banner(frame) || draw_fresh_chat(frame)) return;
  for (const Side side : kSides) draw_chip(frame, side);
  draw_plot_track(frame);
  draw_heroes(frame);
}

}  // namespace ui
