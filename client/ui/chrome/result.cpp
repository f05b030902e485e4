#include "client/core/wording.hpp"
#include "client/ui/chrome/banner.hpp"
#include "client/ui/chrome/chrome.hpp"

namespace ui {
namespace {

std::string title_of(const Chrome& chrome) {
  const game::Outcome& outcome = *chrome.table.outcome;
  std::string winner = client::winner_text(outcome);
  const bool has_played = chrome.table.seat() && chrome.context.setting != Setting::Replay;
  if (!outcome.winner || !has_played) return winner;
  return (chrome.table.has_won() ? tr("Victory!") : tr("Defeat.")) + " " + winner;
}

// A team is not named, since only one of it need have conceded.
std::string reason_of(const Chrome& chrome) {
  const game::Outcome& outcome = *chrome.table.outcome;
  std::vector<SeatView> losers = chrome.context.players;
  std::erase_if(losers, [&](const SeatView& each) { return each.side == outcome.winner; });
  return outcome.reason == game::kConceded && losers.size() == 1
             ? tr("{} conceded.", losers.front().name)
             : client::reason_text(outcome.reason);
}

std::string rating_news(const Chrome& chrome) {
  const SessionContext* online = chrome.context.online;
  if (online == nullptr || !online->rating_before) return "";
  const int rating = online->session.own_seat().rating.value_or(*online->rating_before);
  const int change = rating - *online->rating_before;
  if (change == 0) return "";
  return " " + tr("Your rating: {} ({}).", rating, fmt::format("{:+}", change));
}

void draw_head(Chrome& chrome, Rect rect, const std::string& picture) {
  Canvas& canvas = chrome.canvas;
  if (!picture.empty()) canvas.picture(rect, picture, 10);
  const std::string why = reason_of(chrome);
  const int round = chrome.table.round();
  const std::string when = (round > 0 ? tr("The game ended in round {}.", round)
                                      : tr("The game ended before its first round.")) +
                           rating_news(chrome);

  Rect words = Rect::around(rect.centre(), 640, std::min(128.0F, rect.h));
  canvas.fill(words, colour::kInk.faded(0.66F), 14);
  words = words.inset(16, canvas.by_stage(12, 4));
  canvas.landmark(words, "result", fmt::format("{} {} {}", title_of(chrome), why, when));
  canvas.text(words.cut_top(canvas.by_stage(50, 30)), title_of(chrome),
              {canvas.by_stage(Font::Number, Font::Heading), colour::kText, Align::Centre});
  canvas.text(words.cut_top(28), why, {Font::Body, colour::kText, Align::Centre, Author::Anyone});
  canvas.text(words, when, {Font::Small, colour::kSoft, Align::Centre});
}

const client::Session* session_in_series(const Chrome& chrome) {
  const SessionContext* online = chrome.context.online;
  return online != nullptr && online->session.roster().series ? &online->session : nullptr;
}

void draw_series(Canvas& canvas, Rect rect, const client::Session& session) {
  const client::Roster& roster = session.roster();
  std::string text = client::series_text(session);
  // It may have been decided between games.
  const std::vector<game::Outcome>& games = roster.series->games;
  if (const auto& outcome = roster.series->outcome;
      outcome && !games.empty() && outcome != games.back()) {
    text += " " + client::reason_text(outcome->reason);
  }
  canvas.landmark(rect, "series", client::score_text(roster) + ". " + text);
  canvas.text(rect.cut_top(32), client::score_text(roster),
              {Font::Heading, colour::kText, Align::Centre});
  canvas.text(rect, text, {Font::Body, colour::kLit, Align::Centre, Author::Anyone});
}

void draw_verdict(Chrome& chrome, Rect rect) {
  const std::optional<match::Verdict>& verdict = chrome.context.verdict;
  if (!verdict && (chrome.context.setting != Setting::Server || !chrome.table.seat())) return;
  if (const client::Session* session = session_in_series(chrome);
      session != nullptr && !session->roster().series->outcome) {
    chrome.canvas.paragraph(
        rect, tr("The replays come when the series is over, since they show both decks."),
        {Font::Small, colour::kMuted, Align::Centre});
    return;
  }
  const SessionContext* online = chrome.context.online;
  // Against this computer, there is nobody to doubt.
  if (online != nullptr && online->solo && verdict &&
      verdict->kind == match::Verdict::Kind::Verified)
    return;
  const std::string text =
      verdict ? client::verdict_text(*verdict)
              : tr("The server has not sent the record, so nothing has been checked.");
  const bool failed = verdict && verdict->kind == match::Verdict::Kind::Failed;
  chrome.canvas.paragraph(rect, text,
                          {Font::Small, failed ? colour::kHarm : colour::kMuted, Align::Centre});
  chrome.canvas.landmark(rect, "note", text);
}

}  // namespace

std::optional<Intent> rematch(const Chrome& chrome) {
  const SessionContext* online = chrome.context.online;
  if (online == nullptr || !may_offer_rematch(online->session)) return std::nullopt;
  return SendCommand{client::Ready{.show_hand = online->session.own_seat().shows_hand}};
}

std::optional<Intent> draw_result(Chrome& chrome, const ResultLook& look) {
  Canvas& canvas = chrome.canvas;
  Rect area = dialog_box(canvas, {940, look.height}, look.accent).inset(canvas.by_stage(20, 10));
  const float picture = canvas.by_stage(220, std::clamp(area.h - 310, 86.0F, 180.0F));
  draw_head(chrome, area.cut_top(picture, canvas.by_stage(30, 6)), look.picture);
  const client::Session* series = session_in_series(chrome);
  if (series != nullptr)
    draw_series(canvas, area.cut_top(56, canvas.by_stage(14, 2)).moved(0, canvas.by_stage(-16, 0)),
                *series);
  Rect row = area.cut_bottom(canvas.by_stage(54, kTouchTarget), 4);
  draw_verdict(chrome, area.cut_bottom(canvas.by_stage(40, 32), canvas.by_stage(14, 2)));
  look.draw_body(area.inset(10, 0));

  std::vector<Choice<std::optional<Intent>>> choices{
      {std::nullopt, "decline", tr("See the table")}};
  if (chrome.context.setting == Setting::Server && !chrome.context.replay.empty()) {
    choices.push_back({OpenReplay{chrome.context.replay}, "replay", tr("Watch the replay")});
    if (chrome.context.has_coach) {
      choices.push_back({OpenReplay{chrome.context.replay, true}, "analyse", tr("Analyse")});
    }
  }
  if (rematch(chrome)) choices.push_back({rematch(chrome), "rematch", tr("Rematch")});
  if (look.further_choice) choices.push_back(*look.further_choice);
  const std::optional<std::string> next =
      series == nullptr ? std::nullopt : next_game_label(*series);
  choices.push_back(next ? Choice<std::optional<Intent>>{NextGame{}, "next_game", *next}
                         : Choice<std::optional<Intent>>{Leave{}, "accept", tr("Leave")});
  if (const SessionContext* online = chrome.context.online;
      online != nullptr && online->games_waiting > 0 && !next)
    choices.push_back({GoToWaitingGame{}, "waiting_game", tr("Your next game")});
  const float width = row.column_width(choices.size(), 14);
  const bool noticed = has_been_noticed(chrome);
  for (const auto& [intent, name, label] : choices) {
    const Look first = name == "decline" ? Look::Safe : Look::Plain;
    const Look style = name == (look.is_further_choice_main ? look.further_choice.value().name
                                                            : choices.back().name)
                           ? Look::Primary
                           : first;
    if (button(canvas, row.cut_left(width, 14), name, label, style) && noticed) {
      chrome.ui.result_dismissed = true;
      return intent;
    }
  }
  chrome.ui.result_dismissed = noticed && canvas.backed_out();
  return std::nullopt;
}

}  // namespace ui
