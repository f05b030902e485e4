#include "client/desktop/invaders/table_screen.hpp"

#include "client/desktop/invaders/parts.hpp"
#include "client/desktop/invaders/rules_sheet.hpp"
#include "client/desktop/screens/banner.hpp"
#include "client/desktop/widgets/controls.hpp"

namespace desktop {
namespace {

using namespace invaders;

// A move that loses is asked about first (I10.3), unless there is no other.
std::optional<Intent> intent_for(Option option, const TableScreen& screen, TableUi& ui) {
  const Offer* offer = screen.table.offer(option);
  if (!offer) return std::nullopt;
  if (!offer->loses || screen.table.briefing->offers.size() == 1) return Choose{option};
  ui.losing = option;
  return std::nullopt;
}

std::optional<wire::TakeBackId> own_take_back(const client::TableModel& table) {
  const bool own = table.take_back && table.take_back->asker == table.view.viewer;
  return own ? std::optional(table.take_back->id) : std::nullopt;
}

}  // namespace

std::optional<Intent> draw_table(Canvas& canvas, const TableScreen& screen, TableUi& ui) {
  if (!screen.asking) ui.losing.reset();
  if (!screen.table.take_back) ui.take_back_shown.reset();
  const bool sheet_open = ui.open_pile || ui.rules_open;
  TableFrame frame{.canvas = canvas,
                   .table = screen.table,
                   .gathering = screen.gathering,
                   .adviser = screen.adviser,
                   .ui = ui,
                   .asking = screen.asking && !sheet_open,
                   .has_hints = screen.has_hints};
  const bool uncovered = canvas.has_input();
  const bool dialog_open = has_dialog(frame);

  backdrop(canvas);
  canvas.set_input(uncovered && !dialog_open);
  draw_player_bar(frame, layout::kFarBar, enemy_of(frame.near_side()));
  draw_player_bar(frame, layout::kNearBar, frame.near_side());
  std::optional<Intent> intent =
      draw_banner(canvas, layout::kBanner, screen.gathering, own_take_back(screen.table));
  canvas.set_input(uncovered && !dialog_open && !sheet_open);
  draw_tracks(frame);
  draw_zones(frame);
  draw_hand(frame);
  draw_prompt(frame);
  draw_hint_mark(frame);

  canvas.set_input(uncovered && !dialog_open);
  if (ui.open_pile) draw_pile(frame, *ui.open_pile);
  if (ui.rules_open && draw_rules_sheet(canvas, layout::kSheet)) ui.rules_open = false;
  if (std::optional<Intent> wish = draw_sidebar(frame)) intent = std::move(wish);
  if (intent) return intent;
  if (dialog_open) return uncovered ? draw_dialog(frame) : std::nullopt;

  if (screen.asking && !screen.table.view.draft && ui.instead) {
    frame.chosen = std::exchange(ui.instead, std::nullopt);
  }
  if (frame.chosen) return intent_for(*frame.chosen, screen, ui);
  return frame.wants_a_hint ? std::optional<Intent>(AskForHint{}) : std::nullopt;
}

}  // namespace desktop
