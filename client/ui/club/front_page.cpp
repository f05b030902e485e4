#include "client/ui/club/club_view.hpp"

namespace ui {
namespace {

void draw_own_games(ClubView& view, Rect box, const client::BookmarkList& bookmarks) {
  const client::ClubClient& client = view.session.client;
  const Rect list = draw_section(view.canvas, box, tr("Your games")).body;
  YourGames games(client.games(), bookmarks);
  std::erase_if(games.bookmarks,
                [&](const auto* each) { return each->bookmark.invite.server != client.address(); });
  if (games.size() > 0) {
    view.set_intent(draw_your_games(view.canvas, list, games,
                                    view.session.state.front.games_scrolled, view.now));
  } else if (client.is_member()) {
    draw_hint(view.canvas, list,
              tr("You have no game on. Click somebody's name to challenge them, or ask for a quick "
                 "match."));
  } else {
    draw_hint(
        view.canvas, list,
        tr("You are a guest, and can play, host and watch. Pick a handle to be rated, to challenge "
           "people, to enter tournaments, and to have your games on every device."));
  }
}

void draw_ways_to_play(ClubView& view, Rect box) {
  Canvas& canvas = view.canvas;
  Form& form = view.form;
  auto [head, area] = draw_section(canvas, box, tr("A new game"));
  if (canvas.is_compact()) draw_club_extras(view, head);
  Rect buttons = area.cut_bottom(54, 8);
  const bool has_quick_match = !client::known_game(form.game_id).is_cooperative();
  if (button(canvas, buttons.cut_left(has_quick_match ? buttons.w / 2 - 6 : buttons.w, 12), "host",
             tr("Host a table"))) {
    form.venue = Venue::Server;
    form.table.listed = true;
    view.intent = GoTo{Page::Host};
  }
  if (!has_quick_match) {
    draw_note(canvas, area,
              tr("{} has no quick match. Join a table from the list, or host one.",
                 client::known_game(form.game_id).title));
    return;
  }
  form.menu().pick_side(canvas, area, tr("Either"));
  draw_note(canvas, area,
            tr("A quick match is public, with 20 minutes and 5 seconds more a move. Two members "
               "are paired by rating, and their game is rated."));
  if (button(canvas, buttons, "submit", tr("Quick match"), Look::Primary)) view.intent = Submit{};
}

void draw_featured(ClubView& view, Rect& area, const club::Overview::Featured& game) {
  Rect row = area.cut_top(kRowHeight - 8, 8);
  row.cut_right(10);
  view.canvas.fill(row, colour::kVioletGround, 10);
  view.canvas.outline(row, colour::kViolet, 10);
  row = row.inset(12, 10);
  if (button(view.canvas, row.cut_right(116, 10), "featured:watch", tr("Watch")))
    view.intent = Follow{};
  view.canvas.landmark(row, "featured", client::players_text(game.seats()));
  draw_two_lines(view.canvas, row, client::players_text(game.seats()), tr("The best game on now"),
                 colour::kViolet);
}

void draw_tables(ClubView& view, Rect box, const TableBrowser* tables) {
  Rect area = draw_section(view.canvas, box, tr("Public tables")).body;
  const club::Overview* overview = view.session.pages.overview();
  if (overview != nullptr && overview->has_featured())
    draw_featured(view, area, overview->featured());
  if (tables == nullptr) return;
  view.set_intent(draw_table_list(view.canvas, area, *tables, view.game(),
                                  view.session.state.front.tables_scrolled,
                                  view.session.client.games()));
}

void draw_tournaments(ClubView& view, Rect box) {
  Canvas& canvas = view.canvas;
  ClubSession& session = view.session;
  auto [head, list] = draw_section(canvas, box, tr("Tournaments"));
  if (!client::known_game(view.form.game_id).is_cooperative() &&
      button(canvas, head.cut_right(170), "new_tournament", tr("Organise one")) &&
      session.require_member()) {
    session.open(TournamentDialog{});
  }
  const club::Overview* overview = session.pages.overview();
  if (overview == nullptr) return;
  const auto& all = overview->tournaments();
  if (all.empty()) draw_hint(canvas, list, tr("There is no tournament yet."));
  for (const std::size_t index :
       visible_rows(canvas, list, kRowHeight, static_cast<std::size_t>(all.size()),
                    session.state.front.tournaments_scrolled)) {
    const club::Tournament& each = all[static_cast<int>(index)];
    Rect row = next_row(canvas, list);
    if (button(canvas, row.cut_right(116, 10), "tournament:open", tr_in("verb", "Open"),
               each.stage() == club::Tournament::OPEN ? Look::Primary : Look::Plain)) {
      session.open(TournamentPage{client::TournamentId{each.id()}});
    }
    const std::string details =
        client::progress_text(each) + " · " + client::system_text(each.plan().system());
    canvas.landmark(row, "tournament", each.plan().name() + ". " + details);
    draw_two_lines(canvas, row, each.plan().name(), details);
  }
}

}  // namespace

void draw_front_page(ClubView& view, const TableBrowser* tables,
                     const client::BookmarkList& bookmarks) {
  view.session.pages.want_front_page();
  Rect right = view.body;
  Rect left = right.cut_left(540, kClubGap);
  Rect middle = right.cut_left(540, kClubGap);
  const Rect games = left.cut_top(490, kClubGap);
  const Rect listed = middle.cut_top(490, kClubGap);
  const Rect people = right.cut_top(440, kClubGap);
  const auto waiting =
      std::ranges::count_if(view.session.client.games(), &client::OwnGame::is_your_turn);
  draw_parts(
      view, view.session.state.front.part,
      {{"games", waiting > 0 ? tr("Waiting for you ({})", waiting) : tr("Your games"), games,
        [&](Rect box) { draw_own_games(view, box, bookmarks); }},
       {"new_game", tr("A new game"), left, [&](Rect box) { draw_ways_to_play(view, box); }},
       {"tables", tr("Public tables"), listed, [&](Rect box) { draw_tables(view, box, tables); }},
       {"tournaments", tr("Tournaments"), middle, [&](Rect box) { draw_tournaments(view, box); }},
       {"people", tr("People"), people, [&](Rect box) { draw_people_panel(view, box); }},
       {"chat", tr("Chat"), right, [&](Rect box) { draw_chat_panel(view, box); }}});
}

}  // namespace ui
