#include "client/core/wording.hpp"
#include "client/desktop/invaders/parts.hpp"

namespace desktop {
namespace {

using Tab = TableUi::Tab;
using wire::Order;

void draw_buttons(TableFrame& frame, Rect row) {
  Canvas& canvas = frame.canvas;
  if (button(canvas, row.cut_left(row.w / 2 - 4, 8), "rules", tr("Rules (R)")) ||
      canvas.letter('r')) {
    frame.ui.library = frame.ui.library ? std::nullopt : std::optional(LibraryUi{});
    frame.ui.open_pile.reset();
  }
  if (button(canvas, row, "menu", tr("Menu (M)")) || canvas.letter('m')) frame.ui.menu_open = true;
}

void draw_take_back(TableFrame& frame, Rect row) {
  frame.explain(
      row, {tr("Take back"),
            tr("Undoes your last announced move, and all that followed, if your opponent agrees. "
               "They are told what you have seen.\n\nThe same move has the same result the second "
               "time.\n\nUntil a play's last step, Esc backs out of it freely.")});
  if (button(frame.canvas, row, "take_back", tr("Take back")))
    frame.wish(Tell{client::AskTakeBack{}});
}

void draw_orders(TableFrame& frame, Rect rect) {
  // Translators: three small buttons under "Ask me for responses", with room for 10 characters.
  constexpr auto kLabels = phrases<Order>(Phrase("If able"), Phrase("Always"), Phrase("Not now"));
  constexpr auto kAbout =
      phrases<Order>(Phrase("You are asked only when you hold a response. Otherwise the server "
                            "passes for you after a short pause, even while you are away."),
                     Phrase("You are asked even when you hold no response, so that a pause tells "
                            "your opponent nothing about your hand."),
                     Phrase("The server passes for you in every window until this turn ends."));
  Canvas& canvas = frame.canvas;
  canvas.text(rect.cut_top(16, 4), tr("Ask me for responses"), {Font::Tiny, colour::kMuted});
  const float width = (rect.w - 2 * 4) / 3;
  for (const Order order : {Order::AskIfAble, Order::AlwaysAsk, Order::PassThisTurn}) {
    const Rect box = rect.cut_left(width, 4);
    frame.explain(box, {std::string(client::kOrderLabels[order]), std::string(kAbout[order])});
    if (button(canvas, box, fmt::format("order:{}", wire::kOrderNames[order]), kLabels[order],
               order == frame.table.order ? Look::Selected : Look::Plain)) {
      frame.wish(Tell{client::SetOrder{order}});
    }
  }
}

void draw_tabs(TableFrame& frame, Rect row) {
  Canvas& canvas = frame.canvas;
  const auto draw_tab = [&](Tab tab, std::string name, const std::string& label, bool beckons) {
    const Rect box = row.cut_left(std::min(row.w, canvas.width_of(label, Font::TinyBold)), 12);
    const bool open = frame.ui.tab == tab;
    Colour ink = open || canvas.hovered(box) ? colour::kText : colour::kMuted;
    if (beckons && !open) ink = colour::kLit;
    canvas.text(box, label, {Font::TinyBold, ink});
    if (open) canvas.fill({box.x, box.bottom(), box.w, 2}, colour::kText);
    if (canvas.clickable(box, std::move(name), label)) frame.ui.tab = tab;
  };
  // Translators: the three tabs have room for 30 characters in all.
  draw_tab(Tab::Log, "tab:log", tr("Log"), false);
  const Gathering* gathering = frame.screen.gathering;
  if (gathering == nullptr || gathering->solo) return;

  const std::size_t unread = gathering->session.chat().heard() - gathering->ui.chat_read;
  const int watching = gathering->session.roster().spectators;
  draw_tab(Tab::Chat, "tab:chat", tr("Chat") + (unread > 0 ? fmt::format(" ({})", unread) : ""),
           unread > 0);
  draw_tab(Tab::People, "tab:people", watching > 0 ? tr("{} watching", watching) : tr("People"),
           false);
}

// Returns the room that a card's terms may cover. It is beside the log while that is being read.
Rect draw_pages(TableFrame& frame, Rect area) {
  Canvas& canvas = frame.canvas;
  const Rect whole = area.inset(-6, 0);
  if (frame.table.custom_cards) {
    canvas.text(area.cut_top(20), tr("Custom cards: {}", frame.cards().name),
                {.font = Font::Tiny, .colour = colour::kLit, .author = Author::Anyone});
  }
  if (const Gathering* gathering = frame.screen.gathering;
      gathering != nullptr && gathering->session.roster().series) {
    const Rect line = area.cut_top(20, 2);
    const std::string score = client::score_text(gathering->session.roster());
    canvas.text(line, fmt::format("{} {}", icon::kWon, score), {Font::TinyBold, colour::kSoft});
    canvas.landmark(line, "score", score);
  }
  draw_tabs(frame, area.cut_top(24, 8));
  switch (frame.ui.tab) {
    case Tab::Log: draw_log(frame, area); break;
    case Tab::Chat: frame.wish(draw_chat(canvas, area, *frame.screen.gathering)); return {};
    case Tab::People: frame.wish(draw_people(canvas, area, *frame.screen.gathering)); break;
  }
  return canvas.hovered(area) ? whole.moved(-layout::kSidebar.w, layout::kZoneRow.y - whole.y)
                              : whole;
}

}  // namespace

void draw_sidebar(TableFrame& frame) {
  panel(frame.canvas, layout::kSidebar);
  Rect area = layout::kSidebar.inset(14);
  area.cut_top(layout::kInspector.h, 8);
  draw_buttons(frame, area.cut_bottom(34, 6));
  if (frame.is_playing() && frame.screen.setting == Setting::Server) {
    draw_take_back(frame, area.cut_bottom(30, 6));
    draw_orders(frame, area.cut_bottom(48, 6));
  }
  if (has_coach(frame)) {
    draw_inspector(frame, {});
    draw_coach(frame, area.inset(-6, 0));
  } else {
    draw_inspector(frame, draw_pages(frame, area));
  }
}

}  // namespace desktop
