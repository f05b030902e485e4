#include "client/core/wording.hpp"
#include "client/ui/chrome/banner.hpp"
#include "client/ui/chrome/chrome.hpp"

namespace ui {
namespace {

using Tab = ChromeUi::Tab;
using wire::Order;

constexpr std::chrono::seconds kShortOfTime{30};

// For a row of buttons.
Rect cut_row(const Canvas& canvas, Rect& area, float height = 34) {
  return area.cut_bottom(canvas.by_stage(height, 44), 6);
}

void draw_take_back(Chrome& chrome, Rect row) {
  chrome.explain(
      row,
      {tr("Take back"),
       chrome.is_cooperative()
           ? tr("Undoes your last move, and all that followed, if the other players agree.\n\nThe "
                "same move has the same result the second time.")
           : tr("Undoes your last announced move, and all that followed, if your opponent agrees. "
                "They are told what you have seen.\n\nThe same move has the same result the second "
                "time.\n\nUntil a play's last step, Esc backs out of it freely.")});
  if (button(chrome.canvas, row, "take_back", tr("Take back")))
    chrome.set_intent(SendCommand{client::AskTakeBack{}});
}

void draw_orders(Chrome& chrome, Rect rect) {
  // Translators: three small buttons under "Ask me for responses", with room for 10 characters.
  constexpr auto kLabels = phrases<Order>(Phrase("If able"), Phrase("Always"), Phrase("Not now"));
  constexpr auto kAbout =
      phrases<Order>(Phrase("You are asked only when you hold a response. Otherwise the server "
                            "passes for you after a short pause, even while you are away."),
                     Phrase("You are asked even when you hold no response, so that a pause tells "
                            "your opponent nothing about your hand."),
                     Phrase("The server passes for you in every window until this turn ends."));
  Canvas& canvas = chrome.canvas;
  canvas.text(rect.cut_top(16, 4), tr("Ask me for responses"), {Font::Tiny, colour::kMuted});
  const float width = (rect.w - 2 * 4) / 3;
  for (const Order order : {Order::AskIfAble, Order::AlwaysAsk, Order::PassThisTurn}) {
    const Rect box = rect.cut_left(width, 4);
    chrome.explain(box, {std::string(client::kOrderLabels[order]), std::string(kAbout[order])});
    if (button(canvas, box, fmt::format("order:{}", wire::kOrderNames[order]), kLabels[order],
               order == chrome.table.order ? Look::Selected : Look::Plain)) {
      chrome.set_intent(SendCommand{client::SetOrder{order}});
    }
  }
}

void draw_tabs(Chrome& chrome, Rect row) {
  Canvas& canvas = chrome.canvas;
  const auto draw_tab = [&](Tab tab, std::string name, const std::string& label, bool beckons) {
    const float width = canvas.touch_size(canvas.width_of(label, Font::TinyBold));
    const Rect box = row.cut_left(std::min(row.w, width), 12);
    const bool open = chrome.ui.tab == tab;
    Colour ink = open || canvas.hovered(box) ? colour::kText : colour::kMuted;
    if (beckons && !open) ink = colour::kLit;
    canvas.text(box, label, {Font::TinyBold, ink, Align::Centre});
    if (open) canvas.fill({box.x, box.bottom(), box.w, 2}, colour::kText);
    if (canvas.clickable(box, std::move(name), label)) chrome.ui.tab = tab;
  };
  // Translators: the three tabs have room for 30 characters in all.
  draw_tab(Tab::Log, "tab:log", tr("Log"), false);
  const SessionContext* online = chrome.context.online;
  if (online == nullptr || online->solo) return;

  const std::size_t unread = online->session.chat().heard() - online->ui.chat_read;
  const int watching = online->session.roster().spectators;
  draw_tab(Tab::Chat, "tab:chat", tr("Chat") + (unread > 0 ? fmt::format(" ({})", unread) : ""),
           unread > 0);
  draw_tab(Tab::People, "tab:people", watching > 0 ? tr("{} watching", watching) : tr("People"),
           false);
}

void draw_note_and_actions(Chrome& chrome, Rect& area) {
  Canvas& canvas = chrome.canvas;
  for (const auto& [intent, name, label] : chrome.context.actions | std::views::reverse) {
    if (button(canvas, cut_row(canvas, area), name, label)) chrome.set_intent(intent);
  }
  const std::optional<client::Hint>& hint = chrome.context.hint;
  const bool has_reason =
      chrome.context.asking && hint && !hint->reason.empty() && chrome.context.has_hints;
  const std::string note = has_reason ? hint->text + "\n" + hint->reason : chrome.context.note;
  if (note.empty()) return;
  constexpr float kTallest = 190;
  const float height = canvas.height_of(note, Font::Small, area.w - 20) + 20;
  const Rect box = area.cut_bottom(std::min({height, kTallest, area.h}), 6);
  canvas.fill(box, colour::kHint.faded(0.1F), 10);
  canvas.outline(box, colour::kHint, 10);
  canvas.paragraph(box.inset(10), note, {.author = Author::Anyone});
  canvas.landmark(box, "scene_note", note);
}

BannerContext banner_context(const Chrome& chrome) {
  const client::MatchModel& table = chrome.table;
  BannerContext context{.answers_dropped = table.answers_dropped && !table.outcome,
                        .game_over = table.outcome && !chrome.is_moving};
  if (table.awaits_consent()) context.own_take_back = table.take_back->id;
  return context;
}

}  // namespace

bool draw_table_buttons(Chrome& chrome, Rect& area) {
  Canvas& canvas = chrome.canvas;
  Rect row = cut_row(canvas, area);
  const bool rules = button(canvas, row.cut_left(row.w / 2 - 4, 8), "rules",
                            canvas.by_stage(tr("Rules (R)"), tr("Rules"))) ||
                     canvas.letter('r');
  if (button(canvas, row, "menu", canvas.by_stage(tr("Menu (M)"), tr("Menu"))) ||
      canvas.letter('m'))
    chrome.ui.menu_open = true;
  const SessionContext* online = chrome.context.online;
  if (online != nullptr && online->games_waiting > 0 &&
      button(canvas, cut_row(canvas, area), "waiting_game",
             tr("Waiting for you ({})", online->games_waiting), Look::Primary)) {
    chrome.set_intent(GoToWaitingGame{});
  }
  if (chrome.is_playing() && online != nullptr) {
    if (!online->session.seating()->settings.rated)
      draw_take_back(chrome, cut_row(canvas, area, 30));
    // Among partners nothing is secret, so only those who can respond are ever asked.
    if (!chrome.is_cooperative()) draw_orders(chrome, area.cut_bottom(canvas.by_stage(48, 64), 6));
  }
  draw_note_and_actions(chrome, area);
  return rules;
}

std::optional<Rect> draw_pages(Chrome& chrome, Rect area) {
  Canvas& canvas = chrome.canvas;
  if (chrome.table.is_custom) {
    canvas.text(area.cut_top(20), tr("Custom cards: {}", chrome.table.content_name()),
                {.font = Font::Tiny, .colour = colour::kLit, .author = Author::Anyone});
  }
  if (const SessionContext* online = chrome.context.online;
      online != nullptr && online->session.roster().series) {
    const Rect line = area.cut_top(20, 2);
    const std::string score = client::score_text(online->session.roster());
    canvas.text(line, fmt::format("{} {}", icon::kWon, score), {Font::TinyBold, colour::kSoft});
    canvas.landmark(line, "score", score);
  }
  draw_tabs(chrome, area.cut_top(canvas.by_stage(24, 38), 8));
  if (const SessionContext* online = chrome.context.online;
      online != nullptr && chrome.ui.tab != Tab::Chat && draw_new_chat(canvas, area, *online)) {
    chrome.ui.tab = Tab::Chat;
  }
  switch (chrome.ui.tab) {
    case Tab::Log: return area;
    case Tab::Chat: chrome.set_intent(draw_chat(canvas, area, *chrome.context.online)); break;
    case Tab::People: chrome.set_intent(draw_people(canvas, area, *chrome.context.online)); break;
  }
  return std::nullopt;
}

bool has_banner(const Chrome& chrome) {
  return chrome.context.online != nullptr &&
         has_banner(*chrome.context.online, banner_context(chrome));
}

void draw_banner(Chrome& chrome, Rect rect) {
  if (chrome.context.online == nullptr) return;
  chrome.set_intent(
      draw_banner(chrome.canvas, rect, *chrome.context.online, banner_context(chrome)));
}

void draw_clock(const Chrome& chrome, Rect rect, const SeatView& player, Colour colour) {
  Canvas& canvas = chrome.canvas;
  const base::Duration left = player.clock.value().left_at(chrome.context.now);
  const bool running = player.clock->running_since.has_value();
  if (left < kShortOfTime) colour = colour::kHarm;
  canvas.fill(rect, running ? colour : colour::kRaised, 8);
  canvas.outline(rect, colour, 8);
  canvas.text(rect, client::time_text(left),
              {Font::Name, running ? colour::kInk : colour::kText, Align::Centre});
  canvas.landmark(rect, "clock:" + player.side, client::time_text(left));
}

void draw_hint_button(Chrome& chrome, Rect rect) {
  const bool is_thinking = chrome.context.is_thinking;
  Canvas& canvas = chrome.canvas;
  chrome.explain(
      rect,
      {tr("Hint"),
       tr("What the computer would do in your place. It sees only what you see, and the move is "
          "still yours to make.\n\nFollow a hint, and the rest of that move is hinted too."),
       colour::kHint});
  // Translators: the keys H, E, R and M are the same in every language.
  const std::string label = is_thinking ? tr("Thinking…") : tr("Hint (H)");
  canvas.fill(rect, canvas.hovered(rect) && !is_thinking ? colour::kHover : colour::kInk,
              rect.h / 2);
  canvas.outline(rect, is_thinking ? colour::kMuted : colour::kHint, rect.h / 2);
  canvas.text(rect.inset(8, 0),
              canvas.by_stage(fmt::format("{}  {}", icon::kHint, label), std::string(icon::kHint)),
              {canvas.by_stage(Font::Small, Font::Heading),
               is_thinking ? colour::kSoft : colour::kHint, Align::Centre});
  if (canvas.clickable(rect, "ask_hint", label) || canvas.letter('h'))
    chrome.set_intent(AskForHint{});
}

}  // namespace ui
