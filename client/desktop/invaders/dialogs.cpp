#include <fmt/core.h>

#include "client/core/wording.hpp"
#include "client/desktop/invaders/parts.hpp"
#include "client/desktop/screens/banner.hpp"
#include "client/desktop/widgets/controls.hpp"
#include "common/invaders/text/names.hpp"
#include "common/invaders/text/take_back_text.hpp"

namespace desktop {
namespace {

using namespace invaders;
using fmt::format;

constexpr std::chrono::milliseconds kTimeToNotice{800};

bool awaits_consent(const TableFrame& frame) {
  return frame.table.must_consent() && frame.gathering.session.can_act() &&
         frame.ui.take_back_answered != frame.table.take_back->id;
}

Tell rematch(const client::Session& session) {
  return {client::Ready{.show_hand = session.own_seat().shows_hand}};
}

std::optional<Intent> confirm_losing_move(TableFrame& frame) {
  const std::optional<Reply> reply =
      dialog(frame.canvas,
             {.title = "This loses the game",
              .body = "Unless the other side steps in, the game ends at once and you lose it.",
              .accept = "Do it anyway",
              .decline = "Think again",
              .accent = colour::kHarm});
  const Option option = *frame.ui.losing;
  if (reply) frame.ui.losing.reset();
  return reply == Reply::Accept ? std::optional<Intent>(Choose{option}) : std::nullopt;
}

std::optional<Intent> ask_consent(TableFrame& frame) {
  const client::TableModel::TakeBack& asked = *frame.table.take_back;
  const std::optional<Reply> reply =
      dialog(frame.canvas,
             {.title = "Allow a take-back?",
              .body = format("{} asks for one. {}", frame.roster().at(seat_of(asked.asker)).name,
                             take_back_warning(frame.cards(), asked.asker, asked.undone)),
              .accept = "Allow",
              .decline = "Refuse",
              .accent = colour::kLit});
  // It comes up unasked, so a click that was meant for the table must not answer it.
  const base::Time now = frame.gathering.now;
  if (!frame.ui.take_back_shown) frame.ui.take_back_shown = now;
  if (!reply || now - *frame.ui.take_back_shown < kTimeToNotice) return std::nullopt;
  frame.ui.take_back_answered = asked.id;
  return Tell{client::ReplyTakeBack{.id = asked.id, .allow = reply == Reply::Accept}};
}

Question result_of(const TableFrame& frame) {
  const client::TableModel& table = frame.table;
  Question result{
      .title = "No result", .body = reason_text(table.outcome->reason), .decline = "See the table"};
  if (const std::optional<Side> winner = table.winner()) {
    result.title = base::capitalised(format("{} wins", kSideNames[*winner]));
    result.accent = colour_of(*winner);
    if (table.view.viewer) {
      result.title = (table.view.viewer == winner ? "Victory! " : "Defeat. ") + result.title;
    }
  }
  result.body += format("\nThe game ended in round {}.", table.view.board.turn.round);

  if (const std::optional<client::CheckedRecord>& record = frame.gathering.session.record()) {
    const bool failed = record->verdict.kind == match::Verdict::Kind::Failed;
    result.note = client::verdict_text(record->verdict);
    result.note_colour = failed ? colour::kHarm : colour::kMuted;
  } else if (table.view.viewer) {
    result.note = "The server has not sent the record, so nothing has been checked.";
  }
  return result;
}

std::optional<Intent> show_result(TableFrame& frame) {
  const client::Session& session = frame.gathering.session;
  Question result = result_of(frame);
  result.accept = "Home";
  if (may_offer_rematch(session)) result.other = "Rematch";
  const std::optional<Reply> reply = dialog(frame.canvas, result);
  frame.ui.result_dismissed = reply.has_value();
  if (reply == Reply::Other) return rematch(session);
  return reply == Reply::Accept ? std::optional<Intent>(Leave{}) : std::nullopt;
}

std::optional<Intent> show_menu(TableFrame& frame) {
  struct Item {
    std::string name;
    std::string_view label;
    std::optional<Intent> intent;
  };
  const client::Session& session = frame.gathering.session;
  const bool playing = frame.table.view.viewer && !frame.table.outcome;
  std::vector<Item> items;
  if (session.seating()->watch_code && !frame.gathering.solo) {
    items.push_back({"copy_watch", "Copy an invite to watch", CopyInvite{wire::Role::Spectator}});
  }
  if (may_offer_rematch(session))
    items.push_back({"rematch", "Rematch, with sides swapped", rematch(session)});
  if (playing) items.push_back({"concede", "Concede", Tell{client::Concede{}}});
  items.push_back({"leave", playing ? "Leave, and continue later" : "Leave", Leave{}});
  items.push_back({"close", "Back to the table (Esc)", std::nullopt});

  Canvas& canvas = frame.canvas;
  Rect area = dialog_box(canvas, {420, 106 + 54 * times(items.size())}, colour::kLine).inset(28);
  canvas.text(area.cut_top(26, 4), "This table", {Font::Heading, colour::kText, Align::Centre});
  canvas.text(area.cut_top(20, 10), client::terms_text(session.seating()->settings),
              {Font::Tiny, colour::kMuted, Align::Centre});
  for (const Item& item : items) {
    if (!button(canvas, area.cut_top(44, 10), item.name, item.label)) continue;
    frame.ui.menu_open = false;
    return item.intent;
  }
  frame.ui.menu_open = !canvas.backed_out();
  return std::nullopt;
}

bool has_result(const TableFrame& frame) {
  return frame.table.outcome && !frame.ui.result_dismissed;
}

}  // namespace

bool has_dialog(const TableFrame& frame) {
  return frame.ui.losing || frame.ui.menu_open || awaits_consent(frame) || has_result(frame);
}

std::optional<Intent> draw_dialog(TableFrame& frame) {
  if (frame.ui.losing) return confirm_losing_move(frame);
  if (frame.ui.menu_open) return show_menu(frame);
  return awaits_consent(frame) ? ask_consent(frame) : show_result(frame);
}

}  // namespace desktop
