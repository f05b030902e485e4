#include "client/core/wording.hpp"
#include "client/ui/screens/connect_plan.hpp"
#include "client/ui/screens/pages.hpp"
#include "client/ui/screens/rows.hpp"

namespace ui {
namespace {

std::string place_of(const client::Bookmark& bookmark) {
  if (!bookmark.listen) return tr("At {}", bookmark.invite.server.text());
  return bookmark.listen->host == kLoopback ? tr("On this computer")
                                            : tr("Hosted on this computer");
}

std::optional<Intent> draw_bookmark(Canvas& canvas, Rect row,
                                    const client::BookmarkList::Item& item) {
  const auto& [folder, bookmark] = item;
  std::optional<Intent> intent;
  row = row.inset(0, 9);
  if (button(canvas, row.cut_right(104, 6), "forget", tr("Forget"))) intent = Forget{folder};
  if (button(canvas, row.cut_right(124, 8), "continue", tr("Continue"), Look::Primary))
    intent = Continue{folder};
  canvas.landmark(row, "game", bookmark.title);
  canvas.text(row.cut_top(23), bookmark.title, {.font = Font::TinyBold, .author = Author::Anyone});
  canvas.text(row, place_of(bookmark), {Font::Tiny, colour::kMuted, Align::Left, Author::Anyone});
  return intent;
}

std::optional<Intent> draw_own_game(Canvas& canvas, Rect row, const client::OwnGame& game,
                                    base::Time now) {
  std::optional<Intent> intent;
  // The terms have the whole width, since nobody should accept what they cannot read.
  const Rect foot = row.cut_bottom(18);
  std::string label = game.is_your_turn ? tr_in("verb", "Play") : tr_in("verb", "Open");
  if (game.is_challenged) label = tr("Accept");
  if (button(canvas, row.cut_right(116, 6), "own:play", label,
             game.is_your_turn ? Look::Primary : Look::Plain))
    intent = TakeSeat{game.code, game.seat, /*is_ready=*/game.reservation.has_value()};
  if (game.is_an_open_challenge() &&
      button(canvas, row.cut_right(42, 6), "own:decline", icon::kCross))
    intent = DeclineChallenge{game.code};

  const std::string state = game.state_text(now);
  const std::string terms = game.reservation && game.reservation->tournament
                                ? client::reservation_text(*game.reservation)
                                : client::terms_text(game.game, game.settings);
  canvas.landmark(row, "own_game", fmt::format("{}. {} · {}", game.headline(), state, terms));
  draw_two_lines(canvas, row, game.headline(), state,
                 game.is_your_turn ? colour::kLit : colour::kMuted);
  canvas.text(foot, terms, {Font::Tiny, colour::kMuted, Align::Left, Author::Anyone});
  return intent;
}

}  // namespace

YourGames::YourGames(std::span<const client::OwnGame> at_the_club,
                     const client::BookmarkList& saved)
    : from_the_club(at_the_club) {
  for (const client::BookmarkList::Item& each : saved.items) {
    if (std::ranges::count(at_the_club, each.bookmark.invite.code, &client::OwnGame::code) == 0)
      bookmarks.push_back(&each);
  }
}

std::optional<Intent> draw_your_games(Canvas& canvas, Rect list, const YourGames& games,
                                      std::size_t& scrolled, base::Time now) {
  std::optional<Intent> intent;
  const std::size_t first_bookmark = games.from_the_club.size();
  for (const std::size_t index :
       visible_rows(canvas, list, kOwnGameRowHeight, games.size(), scrolled)) {
    const Rect row = next_row(canvas, list, kOwnGameRowHeight);
    const std::optional<Intent> asked =
        index < first_bookmark
            ? draw_own_game(canvas, row, games.from_the_club[index], now)
            : draw_bookmark(canvas, row, *games.bookmarks[index - first_bookmark]);
    if (asked) intent = asked;
  }
  return intent;
}

}  // namespace ui
