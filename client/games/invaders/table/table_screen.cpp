#include "client/games/invaders/table/table_screen.hpp"

#include "client/games/invaders/table/earth.hpp"
#include "client/games/invaders/table/parts.hpp"

namespace ui {
namespace {

using namespace invaders;

// A move that loses is asked about first (I10.3), unless there is no other.
std::optional<Intent> intent_for(Option option, const TableScreen& screen, TableUi& ui) {
  const Offer* offer = screen.table.offer(option);
  if (!offer) return std::nullopt;
  if (!offer->loses || screen.table.briefing->offers.size() == 1)
    return Answer{screen.table.index_of(option).value()};
  ui.losing = option;
  return Skip{};
}

bool asks_to_skip(const TableFrame& frame) {
  const Canvas& canvas = frame.canvas;
  if (frame.clip == nullptr || frame.screen.setting == Setting::Replay) return false;
  return canvas.key(Key::Space) || canvas.key(Key::Escape) || canvas.letter('e') ||
         canvas.pressed(frame.places.zones) || canvas.pressed(frame.places.hand);
}

// A player could watch their own rated game for hints.
bool may_show_chance(const TableFrame& frame) {
  const SessionContext* const online = frame.screen.online;
  return online != nullptr && !frame.table.seat() && !online->session.seating()->settings.rated;
}

PerZone<float> ruin_of(const TableFrame& frame) {
  PerZone<float> ruin;
  for (const Zone zone : kZones) {
    const float left =
        times(frame.tally.zones[zone].power) / times(frame.cards().values.zone_power[zone]);
    ruin[zone] = std::clamp(1 - left, 0.0F, 1.0F);
  }
  return ruin;
}

void draw_the_game(TableFrame& frame) {
  const bool is_compact = frame.places.is_compact;
  draw_zones(frame);
  if (frame.asking) draw_main_button(frame);
  if (!is_compact || !draw_guidance_over_hand(frame)) {
    draw_pending(frame);
    const bool picks_an_ability = frame.asking && frame.table.briefing->prompt == Prompt::Ability;
    if (!is_compact || !picks_an_ability) draw_hand(frame);  // or the abilities have its place
    draw_prompt(frame);
  }
  draw_forecast(frame);
  if (may_show_chance(frame)) draw_chance_bar(frame);
  draw_hint_mark(frame);
  draw_motion(frame);
  draw_carried_card(frame);
  if (asks_to_skip(frame) && !frame.chosen) frame.set_intent(Skip{});
}

void draw_bars(TableFrame& frame) {
  draw_player_bar(frame, enemy_of(frame.near_side()));
  draw_player_bar(frame, frame.near_side());
  draw_plot_track(frame);
  draw_heroes(frame);
  draw_banner(frame.chrome, frame.places.banner);
}

// A sheet that is opened here is drawn from the next frame on.
void draw_all_under_dialogs(TableFrame& frame, bool has_sheet) {
  TableUi& ui = frame.ui;
  const bool is_compact = frame.places.is_compact;
  if (!is_compact) draw_bars(frame);
  if (!has_sheet) {
    if (is_compact) draw_compact_bar(frame);
    draw_the_game(frame);
  } else if (ui.open_pile) {
    draw_pile(frame, *ui.open_pile);
  } else if (ui.library) {
    if (draw_library(frame.canvas, frame.places.sheet, frame.cards(), *ui.library))
      ui.library.reset();
  } else if (ui.compact.shows_sidebar) {
    draw_sidebar(frame);
  }
  if (!is_compact) draw_sidebar(frame);
  draw_inspector(frame);
}

}  // namespace

std::optional<Intent> draw_table(Canvas& canvas, const TableScreen& screen, TableUi& ui) {
  if (!screen.asking) ui.losing.reset();
  if (!canvas.is_compact()) ui.compact = {};
  const bool sheet_open = ui.has_sheet();
  const client::Clip* clip = screen.animation.clip();
  const View& view = clip == nullptr ? screen.table.view : view_during(*clip);
  TableFrame frame{
      .canvas = canvas,
      .screen = screen,
      .ui = ui,
      .view = view,
      .tally = clip == nullptr ? screen.table.tally : tally_of(screen.table.cards(), view),
      .asking = screen.asking && !sheet_open && !screen.animation.has_news()};
  // A tap that puts the inspector away must not play a card into the zone beneath it.
  const bool taps_the_inspector =
      canvas.input().is_touch && !canvas.hovered(ui.inspector_subject) &&
      (canvas.pressed(ui.inspector_place) || canvas.pressed(ui.terms_place));
  const bool uncovered = canvas.has_input() && !taps_the_inspector;
  const bool dialog_open = has_dialog(frame);

  if (!dialog_open) ui.dialog_shown.reset();

  draw_earth(canvas, frame.places, ruin_of(frame));
  if (dialog_open) ui.compact.enlarged.reset();
  const bool is_enlarged = ui.compact.enlarged.has_value();
  canvas.set_input(uncovered && !dialog_open && !is_enlarged);
  draw_all_under_dialogs(frame, sheet_open);
  if (is_enlarged && uncovered) draw_enlarged(frame);
  if (frame.taps_enlarge || (!canvas.input().is_held && !frame.chosen)) ui.carried.reset();
  if (frame.chrome.intent) return frame.chrome.intent;
  if (dialog_open) return uncovered ? draw_dialog(frame) : std::nullopt;

  if (screen.asking && !screen.table.view.draft && ui.instead) {
    frame.chosen = std::exchange(ui.instead, std::nullopt);
  }
  return frame.chosen ? intent_for(*frame.chosen, screen, ui) : std::nullopt;
}

}  // namespace ui
