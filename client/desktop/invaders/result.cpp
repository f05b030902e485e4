#include "client/core/wording.hpp"
#include "client/desktop/invaders/chart.hpp"
#include "client/desktop/invaders/parts.hpp"
#include "client/desktop/screens/banner.hpp"
#include "common/invaders/text/names.hpp"

namespace desktop {
namespace {

using namespace invaders;

std::string title_of(const TableFrame& frame) {
  const std::optional<Side> winner = frame.table.winner();
  if (!winner || !frame.view.viewer || frame.screen.setting == Setting::Replay)
    return winner_text(winner);
  return (frame.view.viewer == winner ? tr("Victory!") : tr("Defeat.")) + " " + winner_text(winner);
}

void draw_head(TableFrame& frame, Rect rect) {
  Canvas& canvas = frame.canvas;
  const std::optional<Side> winner = frame.table.winner();
  if (winner) canvas.picture(rect, fmt::format("victory-{}", kSideCodes[*winner]), 10);
  std::string why = reason_text(frame.table.outcome->reason);
  if (frame.table.outcome->reason == game::kConceded && winner) {
    why = tr("{} conceded.", frame.screen.players[enemy_of(*winner)].name);
  }
  const std::string when = tr("The game ended in round {}.", frame.board().turn.round);
  Rect words = Rect::around(rect.centre(), 640, 128);
  canvas.fill(words, colour::kInk.faded(0.66F), 14);
  words = words.inset(16, 12);
  canvas.landmark(words, "result", fmt::format("{} {} {}", title_of(frame), why, when));
  canvas.text(words.cut_top(46, 4), title_of(frame), {Font::Number, colour::kText, Align::Centre});
  canvas.text(words.cut_top(28), why, {Font::Body, colour::kText, Align::Centre, Author::Anyone});
  canvas.text(words, when, {Font::Small, colour::kSoft, Align::Centre});
}

const client::Session* session_in_series(const TableFrame& frame) {
  const Gathering* gathering = frame.screen.gathering;
  return gathering != nullptr && gathering->session.roster().series ? &gathering->session : nullptr;
}

void draw_series(Canvas& canvas, Rect rect, const client::Session& session) {
  const client::Roster& roster = session.roster();
  std::string text = client::series_text(session);
  // It may have been decided between games.
  const std::vector<game::Outcome>& games = roster.series->games;
  if (const auto& outcome = roster.series->outcome;
      outcome && !games.empty() && outcome != games.back()) {
    text += " " + reason_text(outcome->reason);
  }
  canvas.landmark(rect, "series", client::score_text(roster) + ". " + text);
  canvas.text(rect.cut_top(32), client::score_text(roster),
              {Font::Heading, colour::kText, Align::Centre});
  canvas.text(rect, text, {Font::Body, colour::kLit, Align::Centre, Author::Anyone});
}

void draw_verdict(TableFrame& frame, Rect rect) {
  const std::optional<match::Verdict>& verdict = frame.screen.verdict;
  if (!verdict && (frame.screen.setting != Setting::Server || !frame.view.viewer)) return;
  if (const client::Session* session = session_in_series(frame);
      session != nullptr && !session->roster().series->outcome) {
    frame.canvas.paragraph(
        rect, tr("The replays come when the series is over, since they show both decks."),
        {Font::Small, colour::kMuted, Align::Centre});
    return;
  }
  const Gathering* gathering = frame.screen.gathering;
  // Against this computer, there is nobody to doubt.
  if (gathering != nullptr && gathering->solo && verdict &&
      verdict->kind == match::Verdict::Kind::Verified)
    return;
  const std::string text =
      verdict ? client::verdict_text(*verdict)
              : tr("The server has not sent the record, so nothing has been checked.");
  const bool failed = verdict && verdict->kind == match::Verdict::Kind::Failed;
  frame.canvas.paragraph(rect, text,
                         {Font::Small, failed ? colour::kHarm : colour::kMuted, Align::Centre});
  frame.canvas.landmark(rect, "note", text);
}

}  // namespace

std::optional<Intent> rematch(const TableFrame& frame) {
  const Gathering* gathering = frame.screen.gathering;
  if (gathering == nullptr || !may_offer_rematch(gathering->session)) return std::nullopt;
  return Tell{client::Ready{.show_hand = gathering->session.own_seat().shows_hand}};
}

std::optional<Intent> draw_result(TableFrame& frame) {
  Canvas& canvas = frame.canvas;
  const std::optional<Side> winner = frame.table.winner();
  Rect area = dialog_box(canvas, {940, 740}, winner ? colour_of(*winner) : colour::kLine).inset(20);
  draw_head(frame, area.cut_top(220, 30));
  const client::Session* series = session_in_series(frame);
  if (series != nullptr) draw_series(canvas, area.cut_top(60, 10).moved(0, -16), *series);
  Rect row = area.cut_bottom(54, 4);
  draw_verdict(frame, area.cut_bottom(40, 14));
  draw_chart(canvas, area.inset(10, 0), *frame.screen.course);

  std::vector<Choice<std::optional<Intent>>> choices{
      {std::nullopt, "decline", tr("See the table")}};
  if (frame.screen.setting == Setting::Server && !frame.screen.replay.empty()) {
    choices.push_back({OpenReplay{frame.screen.replay}, "replay", tr("Watch the replay")});
  }
  if (rematch(frame)) choices.push_back({rematch(frame), "rematch", tr("Rematch")});
  if (frame.screen.lesson != nullptr) {
    choices.push_back(
        {Learn{enemy_of(frame.near_side())}, "other_side", tr("Learn the other side")});
  }
  const std::optional<std::string> next =
      series == nullptr ? std::nullopt : next_game_label(*series);
  choices.push_back(next ? Choice<std::optional<Intent>>{NextGame{}, "next_game", *next}
                         : Choice<std::optional<Intent>>{Leave{}, "accept", tr("Leave")});
  const float width = (row.w + 14) / times(choices.size()) - 14;
  const bool noticed = has_been_noticed(frame);
  for (const auto& [intent, name, label] : choices) {
    const Look first = name == "decline" ? Look::Safe : Look::Plain;
    const Look look = name == choices.back().name ? Look::Primary : first;
    if (button(canvas, row.cut_left(width, 14), name, label, look) && noticed) {
      frame.ui.result_dismissed = true;
      return intent;
    }
  }
  frame.ui.result_dismissed = noticed && canvas.backed_out();
  return std::nullopt;
}

}  // namespace desktop
