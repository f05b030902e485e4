#include <fmt/core.h>

#include "client/core/wording.hpp"
#include "client/desktop/invaders/parts.hpp"
#include "client/desktop/widgets/controls.hpp"

namespace desktop {
namespace {

using fmt::format;
using Tab = TableUi::Tab;
using wire::Order;

bool is_playing(const TableFrame& frame) { return frame.table.view.viewer && !frame.table.outcome; }

std::optional<Intent> draw_buttons(TableFrame& frame, Rect row) {
  Canvas& canvas = frame.canvas;
  const float width = is_playing(frame) ? 64 : (row.w - 8) / 2;
  if (button(canvas, row.cut_left(width, 8), "rules", "Rules")) {
    frame.ui.rules_open = !frame.ui.rules_open;
    frame.ui.open_pile.reset();
  }
  if (button(canvas, row.cut_right(width, 8), "menu", "Menu")) frame.ui.menu_open = true;
  if (!is_playing(frame)) return std::nullopt;
  frame.explain(
      row, {"Take back",
            "Undoes your last announced move, and all that followed, if your opponent "
            "agrees. They are told what you have seen.\n\nThe same move has the same "
            "result the second time.\n\nUntil a play's last step, Esc backs out of it freely."});
  if (!button(canvas, row, "take_back", "Take back")) return std::nullopt;
  return Tell{client::AskTakeBack{}};
}

std::optional<Intent> draw_orders(TableFrame& frame, Rect rect) {
  constexpr auto kLabels = base::enum_names<Order>("If able", "Always", "Not now");
  constexpr auto kAbout = base::enum_names<Order>(
      "You are asked only when you hold a response. Otherwise the server passes for you after a "
      "short pause, even while you are away.",
      "You are asked in every window, with a response or without. Take your time when you hold "
      "nothing, and the other side cannot tell when you do.",
      "The server passes for you in every window until this turn ends.");
  Canvas& canvas = frame.canvas;
  canvas.text(rect.cut_top(16, 4), "Ask me for responses", {Font::Tiny, colour::kMuted});
  const float width = (rect.w - 2 * 6) / 3;
  std::optional<Intent> intent;
  for (const Order order : {Order::AskIfAble, Order::AlwaysAsk, Order::PassThisTurn}) {
    const Rect box = rect.cut_left(width, 6);
    frame.explain(box, {std::string(client::kOrderLabels[order]), std::string(kAbout[order])});
    if (button(canvas, box, format("order:{}", wire::kOrderNames[order]), kLabels[order],
               order == frame.table.order ? Look::Selected : Look::Plain)) {
      intent = Tell{client::SetOrder{order}};
    }
  }
  return intent;
}

void draw_tabs(TableFrame& frame, Rect row) {
  Canvas& canvas = frame.canvas;
  const auto draw_tab = [&](Tab tab, std::string name, const std::string& label, bool beckons) {
    const Rect box = row.cut_left(canvas.width_of(label, Font::Label), 14);
    const bool open = frame.ui.tab == tab;
    Colour ink = open || canvas.hovered(box) ? colour::kText : colour::kMuted;
    if (beckons && !open) ink = colour::kLit;
    canvas.text(box, label, {Font::Label, ink});
    if (open) canvas.fill({box.x, box.bottom(), box.w, 2}, colour::kText);
    if (canvas.clickable(box, std::move(name), label)) frame.ui.tab = tab;
  };
  draw_tab(Tab::Log, "tab:log", "Log", false);
  if (frame.gathering.solo) return;

  const client::Session& session = frame.gathering.session;
  const std::size_t unread = session.chat().heard() - frame.gathering.ui.chat_read;
  const int watching = session.roster().spectators;
  draw_tab(Tab::Chat, "tab:chat", unread > 0 ? format("Chat ({})", unread) : "Chat", unread > 0);
  draw_tab(Tab::People, "tab:people", watching > 0 ? format("{} watching", watching) : "People",
           false);
}

}  // namespace

std::optional<Intent> draw_sidebar(TableFrame& frame) {
  Canvas& canvas = frame.canvas;
  panel(canvas, layout::kSidebar);
  Rect area = layout::kSidebar.inset(14);
  const Rect inspector = area.cut_top(372, 8);
  std::optional<Intent> intent = draw_buttons(frame, area.cut_bottom(36, 8));
  const auto take = [&](std::optional<Intent> wish) {
    if (wish) intent = std::move(wish);
  };
  if (is_playing(frame)) take(draw_orders(frame, area.cut_bottom(48, 6)));
  if (frame.table.custom_cards) {
    canvas.text(area.cut_top(20), "Custom cards: " + frame.cards().name,
                {Font::Tiny, colour::kLit});
  }

  draw_tabs(frame, area.cut_top(24, 8));
  switch (frame.ui.tab) {
    case Tab::Log: draw_log(frame, area); break;
    case Tab::Chat: take(draw_chat(canvas, area, frame.gathering)); break;
    case Tab::People: take(draw_people(canvas, area, frame.gathering)); break;
  }
  draw_inspector(frame, inspector);
  return intent;
}

}  // namespace desktop
