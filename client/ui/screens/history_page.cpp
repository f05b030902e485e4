#include <fmt/chrono.h>

#include "client/core/games.hpp"
#include "client/core/wording.hpp"
#include "client/ui/game/game_screen.hpp"
#include "client/ui/screens/pages.hpp"
#include "client/ui/widgets/controls.hpp"
#include "common/base/text.hpp"
#include "common/platform/user.hpp"

namespace ui {
namespace {

using client::History;

constexpr float kHistoryRowHeight = 68;

void draw_score(Canvas& canvas, Rect rect, std::string_view side, History::Score score) {
  side_plate(canvas, rect, side, 0.7F);
  Rect area = rect.inset(canvas.by_stage(18, 8), 8);
  const std::string text = tr("{} won, {} lost", score.won, score.lost);
  canvas.landmark(rect, fmt::format("score:{}", side), text);
  canvas.text(area.cut_top(26), client::side_label(side), {Font::Heading, side_colour(side)});
  canvas.text(area.cut_top(22, 3), text, {canvas.by_stage(Font::Small, Font::Tiny)});
  meter(canvas, area.cut_top(6), times(score.won) / times(std::max(1, score.won + score.lost)),
        side_colour(side));
}

// The headline game's sides, and any other that has been played.
void draw_scores(Canvas& canvas, Rect row, const History& history) {
  std::vector<std::string_view> sides;
  for (const client::KnownGame& game : client::known_games()) {
    for (const client::KnownGame::Side& side : game.sides()) {
      if (sides.size() < 2 || history.score_as(side.code) != History::Score{}) {
        sides.push_back(side.code);
      }
    }
  }
  const float width = (row.w + 16) / times(sides.size()) - 16;
  for (const std::string_view side : sides) {
    draw_score(canvas, row.cut_left(width, 16), side, history.score_as(side));
  }
}

std::string headline(const History::Match& match) {
  if (!match.damage.empty()) return base::printable(match.file.filename().string());
  const std::string side = match.own.value_or(match.players.front().side);
  std::vector<std::string> friends;
  std::vector<std::string> enemies;
  for (const client::Replay::Participant& player : match.players) {
    (player.side == side ? friends : enemies).push_back(client::name_of(player));
  }
  if (enemies.empty()) {
    return tr_in("a side and its players", "{}: {}", client::side_label(side),
                 base::every_one_of(friends));
  }
  return tr("{} against {}", match.own ? client::side_label(side) : base::every_one_of(friends),
            base::every_one_of(enemies));
}

void draw_outcome(Canvas& canvas, Rect rect, const History::Match& match) {
  if (!match.damage.empty()) {
    badge(canvas, rect, fmt::format("{} {}", icon::kWarning, tr("Damaged")), colour::kHarm);
  } else if (!match.own || !match.outcome.winner) {
    canvas.centred_text(rect, client::winner_text(match.outcome),
                        {Font::Tiny, colour::kSoft, Align::Centre});
  } else if (match.own == match.outcome.winner) {
    badge(canvas, rect, fmt::format("{} {}", icon::kWon, tr("Won")), colour::kGood);
  } else {
    badge(canvas, rect, fmt::format("{} {}", icon::kCross, tr("Lost")), colour::kMuted);
  }
}

std::optional<Intent> draw_match(Canvas& canvas, Rect row, const History::Match& match) {
  canvas.fill(row, colour::kRaised.faded(0.6F), 10);
  row = row.inset(14, 9);
  draw_outcome(canvas, row.cut_left(canvas.by_stage(140, 110), 12).inset(0, 5), match);
  const bool sound = match.damage.empty();
  const Rect share = row.cut_right(canvas.by_stage(170, 130), 8);
  const Rect watch = row.cut_right(canvas.by_stage(130, 104), 12);
  std::optional<Intent> intent;
  if (sound && button(canvas, watch, "open_replay", tr("Watch"), Look::Primary))
    intent = OpenReplay{match.file};
  const bool shared = canvas.browser() != nullptr
                          ? button(canvas, share, "download", tr("Download"))
                          : button(canvas, share, "copy_path", tr("Copy file path"));
  if (shared) intent = ShareFile{match.file};
  std::string why =
      sound ? client::reason_text(match.outcome.reason) : base::capitalised(match.damage) + ".";
  if (match.series_game > 0) why = tr("Game {} of a series", match.series_game) + " · " + why;
  if (const client::KnownGame* game = client::game_named(match.game))
    why = fmt::format("{} · {}", game->title, why);
  canvas.landmark(row, "match", headline(match) + ". " + why);
  Rect first = row.cut_top(23);
  canvas.text(first.cut_right(130, 8), platform::local_time_text(match.saved),
              {Font::Tiny, colour::kMuted, Align::Right});
  canvas.text(first, headline(match), {.font = Font::Label, .author = Author::Anyone});
  canvas.text(row, why, {.font = Font::Tiny, .colour = colour::kMuted, .author = Author::Anyone});
  return intent;
}

}  // namespace

std::optional<Intent> draw_history_page(Canvas& canvas, const std::optional<History>& read,
                                        PageState& state) {
  canvas.picture(canvas.window(), "title");
  sheet(canvas, layout::page(canvas));
  Rect area = inside_sheet(canvas, layout::page(canvas));
  const float gap = canvas.by_stage(16, 6);
  Rect head = area.cut_top(44, gap);
  if (close_button(canvas, head)) return GoTo{Page::Home};
  if (Browser* const browser = canvas.browser();
      browser != nullptr &&
      button(canvas, head.cut_right(220), "choose_file", tr("Choose a file…"))) {
    browser->choose_file();
  }
  canvas.text(head, tr("History"), {Font::Number});
  if (!read) return std::nullopt;
  const History& history = *read;
  draw_scores(canvas, area.cut_top(76, gap), history);

  const Rect foot = area.cut_bottom(canvas.by_stage(24, 32), 4);
  std::string advice = tr(
      "A replay is one file, which you can send to anyone. To open one, drop it on this window.");
  if (!state.notice.empty()) advice = state.notice;
  if (!state.error.empty()) {
    advice = state.error;
    canvas.landmark(foot, "error", advice);
  }
  canvas.centred_text(foot, advice,
                      {Font::Small, state.error.empty() ? colour::kSoft : colour::kHarm,
                       Align::Centre, Author::Anyone});
  if (history.matches.empty()) {
    canvas.text(area, tr("Each game that you finish is kept here."),
                {Font::Body, colour::kMuted, Align::Centre});
  }
  std::optional<Intent> intent;
  for (const std::size_t index :
       visible_rows(canvas, area, kHistoryRowHeight, history.matches.size(), state.scrolled)) {
    Rect row = area.cut_top(kHistoryRowHeight - 8, 8);
    row.cut_right(14);
    if (auto requested = draw_match(canvas, row, history.matches[index])) intent = requested;
  }
  return intent;
}

}  // namespace ui
