#include "client/ui/game/board_screen.hpp"

#include "client/core/wording.hpp"

namespace ui {

namespace {

void draw_board_sidebar(Chrome& chrome, BoardUi& ui, BoardParts& parts) {
  panel(chrome.canvas, layout::kSidebar);
  Rect area = layout::kSidebar.inset(14);
  const Rect inspector = area.cut_top(parts.inspector_height, 10);
  if (draw_table_buttons(chrome, area))
    ui.rules = ui.rules ? std::nullopt : std::optional<std::size_t>(0);
  parts.draw_inspector(inspector);
  if (ui.has_guide) parts.draw_guide(area);
  if (area.h <= 0) return;
  if (const std::optional<Rect> room = draw_pages(chrome, area)) {
    parts.log.takes_the_wheel = !ui.rules || chrome.canvas.hovered(*room);
    draw_log(chrome, *room, parts.log);
  }
}

// Large enough to be read there. Any click puts it away.
void warn_of_a_small_screen(Canvas& canvas, BoardUi& ui) {
  if (!canvas.toolkit().stage().is_window_small || !ui.warns_of_size) return;
  const Rect rect = Rect(kStage).cut_top(100).inset(160, 8);
  const std::string text = tr("This game is made for a tablet or a larger screen.");
  sheet(canvas, rect);
  canvas.outline(rect, colour::kLit, 12, 3);
  canvas.text(rect.inset(20, 0), text, {Font::Number, colour::kLit, Align::Centre});
  canvas.landmark(rect, "small_screen", text);
  ui.warns_of_size = canvas.input().click != Input::Click::Press;
}

}  // namespace

bool draw_board_screen(Chrome& chrome, BoardUi& ui, BoardParts parts) {
  Canvas& canvas = chrome.canvas;
  const bool dialog_open = has_dialog(chrome);
  if (!dialog_open) ui.dialog_shown.reset();
  const bool uncovered = canvas.has_input();

  canvas.set_input(uncovered && !dialog_open && !ui.rules);
  parts.draw_game();
  canvas.set_input(uncovered && !dialog_open);
  draw_banner(chrome, parts.banner);
  if (ui.rules && parts.draw_rules(canvas, parts.rules_sheet, *ui.rules)) ui.rules.reset();
  draw_board_sidebar(chrome, ui, parts);
  warn_of_a_small_screen(canvas, ui);

  if (!chrome.intent && dialog_open && uncovered)
    chrome.intent = draw_dialog(chrome, parts.result());
  return !chrome.intent && !dialog_open;
}

std::optional<std::string> status_without_a_question(const Chrome& chrome,
                                                     const std::string* caption, bool is_tumbling) {
  const client::MatchModel& table = chrome.table;
  if (caption != nullptr) return is_tumbling ? "…" : *caption;
  if (table.outcome) return client::result_text(*table.outcome);
  if (chrome.context.setting != Setting::Replay) return std::nullopt;
  return table.log_size() == 0 ? tr("The game is being set up.")
                               : table.log_text(table.log_size() - 1);
}

bool draw_rules_sheet(Canvas& canvas, Rect rect, std::string_view title, std::string controls,
                      std::vector<game::Article> rules, Colour accent, std::size_t& scrolled) {
  std::vector<Topic> articles{{tr("Controls"), std::move(controls), accent}};
  for (game::Article& each : rules)
    articles.push_back({std::move(each.title), std::move(each.body), accent});
  return draw_articles(canvas, rect, title, articles, scrolled);
}

}  // namespace ui
