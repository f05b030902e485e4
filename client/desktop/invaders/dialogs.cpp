#include "client/core/wording.hpp"
#include "client/desktop/invaders/parts.hpp"
#include "client/desktop/screens/settings_page.hpp"
#include "common/invaders/text/take_back_text.hpp"

namespace desktop {
namespace {

using namespace invaders;

constexpr std::chrono::milliseconds kTimeToNotice{800};

bool awaits_consent(const TableFrame& frame) {
  return frame.table.must_consent() && frame.screen.gathering->session.can_act() &&
         frame.ui.take_back_answered != frame.table.take_back->id;
}

bool has_result(const TableFrame& frame) {
  return frame.table.outcome && !frame.ui.result_dismissed && frame.beat == nullptr;
}

std::optional<Intent> confirm_losing_move(TableFrame& frame) {
  const std::optional<Reply> reply =
      dialog(frame.canvas,
             {.title = tr("This loses the game"),
              .body = tr("Unless the other side steps in, the game ends at once and you lose it."),
              .accept = tr("Do it anyway"),
              .decline = tr("Think again"),
              .accent = colour::kHarm});
  const Option option = *frame.ui.losing;
  if (reply) frame.ui.losing.reset();
  return reply == Reply::Accept ? std::optional<Intent>(Choose{option}) : std::nullopt;
}

std::optional<Intent> ask_consent(TableFrame& frame) {
  const client::TableModel::TakeBack& asked = *frame.table.take_back;
  const std::optional<Reply> reply =
      dialog(frame.canvas,
             {.title = tr("Allow a take-back?"),
              .body = tr("{} asks to take a move back.", frame.screen.players[asked.asker].name) +
                      " " + take_back_warning(frame.cards(), asked.asker, asked.undone),
              .accept = tr("Allow"),
              .decline = tr("Refuse"),
              .accent = colour::kLit});
  if (!has_been_noticed(frame) || !reply) return std::nullopt;
  frame.ui.take_back_answered = asked.id;
  return Tell{client::ReplyTakeBack{.id = asked.id, .allow = reply == Reply::Accept}};
}

std::vector<Choice<std::optional<Intent>>> menu_items(const TableFrame& frame) {
  const Gathering* gathering = frame.screen.gathering;
  const bool between_games = gathering != nullptr && frame.table.outcome && frame.view.viewer &&
                             gathering->session.roster().stage == wire::Stage::Interval;
  const bool at_stake = between_games || (frame.is_playing() && gathering != nullptr);
  std::vector<Choice<std::optional<Intent>>> items;
  if (gathering != nullptr && gathering->session.seating()->watch_code && !gathering->solo) {
    items.push_back(
        {CopyInvite{wire::Role::Spectator}, "copy_watch", tr("Copy an invite to watch")});
  }
  if (frame.table.outcome) items.push_back({std::nullopt, "show_result", tr("Show the result")});
  if (rematch(frame)) {
    const bool keeps_sides = frame.board().has_built_decks();
    items.push_back({rematch(frame), "rematch",
                     keeps_sides ? tr("Rematch") : tr("Rematch, with sides swapped")});
  }
  if (at_stake) {
    items.push_back({Tell{client::Concede{.series = between_games}}, "concede",
                     between_games ? tr("Concede the series") : tr("Concede")});
  }
  items.push_back({Leave{}, "leave", at_stake ? tr("Leave, and continue later") : tr("Leave")});
  items.push_back({std::nullopt, "close", tr("Back to the table (Esc)")});
  return items;
}

std::optional<Intent> show_menu(TableFrame& frame) {
  Canvas& canvas = frame.canvas;
  const auto items = menu_items(frame);
  Rect area = dialog_box(canvas, {500, 274 + 54 * times(items.size())}, colour::kLine).inset(28);
  canvas.text(area.cut_top(26, 4), tr("This table"), {Font::Heading, colour::kText, Align::Centre});
  const Rect terms = area.cut_top(20, 10);
  if (const Gathering* gathering = frame.screen.gathering) {
    canvas.text(terms, client::terms_text(gathering->session.seating()->settings),
                {Font::Tiny, colour::kMuted, Align::Centre});
  }
  client::Settings settings = frame.screen.settings;
  pick_pace_and_volume(canvas, area, settings);
  area.cut_top(14);
  for (const auto& [intent, name, label] : items) {
    if (!button(canvas, area.cut_top(44, 10), name, label,
                name == "close" ? Look::Safe : Look::Plain))
      continue;
    frame.ui.menu_open = false;
    if (name == "show_result") frame.ui.result_dismissed = false;
    return intent;
  }
  frame.ui.menu_open = !canvas.backed_out();
  return settings == frame.screen.settings ? std::nullopt
                                           : std::optional<Intent>(ChangeSettings{settings});
}

}  // namespace

bool has_been_noticed(TableFrame& frame) {
  if (!frame.ui.dialog_shown) frame.ui.dialog_shown = frame.screen.now;
  return frame.screen.now - *frame.ui.dialog_shown >= kTimeToNotice;
}

bool has_dialog(const TableFrame& frame) {
  return frame.ui.losing || frame.ui.menu_open || awaits_consent(frame) || has_result(frame);
}

std::optional<Intent> draw_dialog(TableFrame& frame) {
  if (frame.ui.losing) return confirm_losing_move(frame);
  if (frame.ui.menu_open) return show_menu(frame);
  return awaits_consent(frame) ? ask_consent(frame) : draw_result(frame);
}

}  // namespace desktop
