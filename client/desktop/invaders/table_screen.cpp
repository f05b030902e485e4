#include "client/desktop/invaders/table_screen.hpp"

#include <fmt/core.h>

#include "client/desktop/invaders/parts.hpp"
#include "client/desktop/invaders/rules_sheet.hpp"
#include "client/desktop/widgets/controls.hpp"
#include "common/invaders/text/names.hpp"

namespace desktop {
namespace {

using namespace invaders;

std::optional<Intent> draw_sidebar(TableFrame& frame, const TableScreen& screen) {
  Canvas& canvas = frame.canvas;
  panel(canvas, layout::kSidebar);
  Rect area = layout::kSidebar.inset(14);
  const Rect inspector = area.cut_top(372, 10);

  std::optional<Intent> intent;
  Rect buttons = area.cut_bottom(36, 10);
  const float width = screen.solo ? (buttons.w - 8) / 2 : 62;
  if (button(canvas, buttons.cut_left(width, 8), "rules", "Rules")) {
    frame.ui.rules_open = !frame.ui.rules_open;
    frame.ui.open_pile.reset();
  }
  if (button(canvas, buttons.cut_right(width, 8), "leave", "Leave")) intent = Leave{};
  if (!screen.solo &&
      button(canvas, buttons, "copy", screen.invite_copied ? "Copied" : "Copy invite")) {
    intent = CopyInvite{};
  }

  if (screen.table.custom_cards) {
    canvas.text(area.cut_top(20), "Custom cards: " + frame.cards().name,
                {Font::Tiny, colour::kLit});
  }
  const Rect head = area.cut_top(24, 4);
  canvas.text(head, "LOG", {Font::Label});
  if (screen.roster.spectators > 0) {
    const std::string watching = fmt::format("{} watching", screen.roster.spectators);
    canvas.text(head, watching, {Font::Tiny, colour::kMuted, Align::Right});
    canvas.landmark(head, "spectators", watching);
  }
  draw_log(frame, area);
  draw_inspector(frame, inspector);
  return intent;
}

Question result_of(const TableScreen& screen) {
  const client::TableModel& table = screen.table;
  Question result{.title = "No result",
                  .body = reason_text(table.outcome->reason),
                  .accept = screen.solo ? "Play again" : "Home",
                  .decline = "Look at the table"};
  if (const std::optional<Side> winner = table.winner()) {
    result.title = base::capitalised(fmt::format("{} wins", kSideNames[*winner]));
    result.accent = colour_of(*winner);
    if (table.view.viewer) {
      result.title = (table.view.viewer == winner ? "Victory! " : "Defeat. ") + result.title;
    }
  }
  result.body += fmt::format("\nThe game ended in round {}.", table.view.board.turn.round);
  return result;
}

std::optional<Intent> draw_dialog(Canvas& canvas, const TableScreen& screen, TableUi& ui) {
  if (ui.losing) {
    const std::optional<Reply> reply = dialog(
        canvas, {.title = "This loses the game",
                 .body = "Unless the other side steps in, the game ends at once and you lose it.",
                 .accept = "Do it anyway",
                 .decline = "Think again",
                 .accent = colour::kHarm});
    const Option option = *ui.losing;
    if (reply) ui.losing.reset();
    return reply == Reply::Accept ? std::optional<Intent>(Choose{option}) : std::nullopt;
  }
  const std::optional<Reply> reply = dialog(canvas, result_of(screen));
  if (reply == Reply::Accept) return screen.solo ? Intent(GoTo{Page::Solo}) : Leave{};
  ui.result_dismissed = reply.has_value();
  return std::nullopt;
}

// A move that loses is asked about first (I10.3), unless there is no other.
std::optional<Intent> intent_for(Option option, const TableScreen& screen, TableUi& ui) {
  const Offer* offer = screen.table.offer(option);
  if (!offer) return std::nullopt;
  if (!offer->loses || screen.table.briefing->offers.size() == 1) return Choose{option};
  ui.losing = option;
  return std::nullopt;
}

}  // namespace

std::optional<Intent> draw_table(Canvas& canvas, const TableScreen& screen, TableUi& ui) {
  if (!screen.asking) ui.losing.reset();
  const bool uncovered = canvas.has_input();
  const bool dialog_open = ui.losing || (screen.table.outcome && !ui.result_dismissed);
  const bool sheet_open = ui.open_pile || ui.rules_open;
  TableFrame frame{.canvas = canvas,
                   .table = screen.table,
                   .roster = screen.roster,
                   .ui = ui,
                   .asking = screen.asking && !sheet_open};

  backdrop(canvas);
  canvas.set_input(uncovered && !dialog_open);
  draw_player_bar(frame, layout::kFarBar, enemy_of(frame.near_side()));
  draw_player_bar(frame, layout::kNearBar, frame.near_side());
  canvas.set_input(uncovered && !dialog_open && !sheet_open);
  draw_tracks(frame);
  draw_zones(frame);
  draw_hand(frame);
  draw_prompt(frame);

  canvas.set_input(uncovered && !dialog_open);
  if (ui.open_pile) draw_pile(frame, *ui.open_pile);
  if (ui.rules_open && draw_rules_sheet(canvas, layout::kSheet)) ui.rules_open = false;
  if (const std::optional<Intent> intent = draw_sidebar(frame, screen)) return intent;
  if (dialog_open) return uncovered ? draw_dialog(canvas, screen, ui) : std::nullopt;

  if (screen.asking && !screen.table.view.draft && ui.instead) {
    frame.chosen = std::exchange(ui.instead, std::nullopt);
  }
  return frame.chosen ? intent_for(*frame.chosen, screen, ui) : std::nullopt;
}

}  // namespace desktop
