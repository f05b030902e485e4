#include "client/ui/club/club_view.hpp"
#include "common/base/unicode.hpp"

namespace ui {
namespace {

using PeopleTab = FrontPage::Tab;
using Players = std::vector<const club::Player*>;

// Friends come first, whether or not they are there.
Players people_in(const club::Overview& overview, const std::string& searched) {
  Players people;
  for (const auto* list : {&overview.followed(), &overview.people()}) {
    const auto sorted_from = std::ssize(people);
    for (const club::Player& each : *list) {
      const auto is_them = [&](const club::Player* other) {
        return other->handle() == each.handle();
      };
      if (base::folded(each.handle()).contains(base::folded(searched)) &&
          std::ranges::none_of(people, is_them))
        people.push_back(&each);
    }
    std::ranges::sort(people.begin() + sorted_from, people.end(), {}, [](const club::Player* each) {
      return std::pair(!each->online(), base::lower_case(each->handle()));
    });
  }
  return people;
}

void draw_player(ClubView& view, Rect row, const club::Player& player) {
  Canvas& canvas = view.canvas;
  const Colour there = player.playing() ? colour::kBlue : colour::kGood;
  canvas.disc(row.cut_left(12, 8).centre(), 5, player.online() ? there : colour::kLine);
  const club::Rating* rating = client::rating_at(player, view.game());
  canvas.text(row.cut_right(64, 4), rating == nullptr ? "" : client::rating_text(*rating),
              {Font::Label, colour::kSoft, Align::Right, Author::Anyone});
  canvas.text(row.cut_right(96, 4), client::presence_text(player),
              {Font::Tiny, colour::kMuted, Align::Right});
  if (std::ranges::count(view.account().followed(), player.handle()) > 0)
    canvas.text(row.cut_right(20), icon::kHero, {Font::Tiny, colour::kLit});
  draw_handle(view, row, player.handle());
}

// A whole handle need not be among those who are listed, and a part of one must be.
void open_member(ClubSession& session, const std::string& typed, const Players& listed) {
  const std::string sole = listed.size() == 1 ? listed.front()->handle() : "";
  session.client.ask(club_request::profile(typed),
                     [&session, typed, sole](const client::ClubClient::Answer& answer) {
                       if (!answer && sole.empty()) {
                         session.state.error = answer.error();
                         return;
                       }
                       session.state.front.searched.clear();
                       session.open(ProfilePage{answer ? typed : sole});
                     });
}

void draw_people_online(ClubView& view, Rect area, const club::Overview& overview) {
  FrontPage& page = view.session.state.front;
  const std::string searched(base::trimmed(page.searched));
  const bool is_entered = text_field(
      view.canvas, area.cut_top(view.canvas.by_stage(36, 42), 8),
      {"search", tr("Type a handle, and press Enter"), wire::kMaxHandleLength}, page.searched);
  const Players people = people_in(overview, searched);
  if (is_entered && !searched.empty()) open_member(view.session, searched, people);
  if (people.empty() && searched.empty()) draw_hint(view.canvas, area, tr("No member is online."));
  for (const std::size_t index : visible_rows(view.canvas, area, low_row_height(view.canvas),
                                              people.size(), page.tab_scrolled))
    draw_player(view, next_row(view.canvas, area, low_row_height(view.canvas)), *people[index]);
}

void draw_ladder(ClubView& view, Rect area, const club::Overview& overview) {
  const auto& ladder = overview.ladder();
  if (ladder.empty()) draw_hint(view.canvas, area, tr("Nobody has played a rated game yet."));
  for (const std::size_t index : visible_rows(view.canvas, area, low_row_height(view.canvas),
                                              static_cast<std::size_t>(ladder.size()),
                                              view.session.state.front.tab_scrolled)) {
    Rect row = next_row(view.canvas, area, low_row_height(view.canvas));
    view.canvas.text(row.cut_left(30, 4), std::to_string(index + 1), {Font::Label, colour::kMuted});
    draw_player(view, row, ladder[static_cast<int>(index)]);
  }
}

void draw_finished_games(ClubView& view, Rect area, const club::Overview& overview) {
  const auto& games = overview.finished();
  if (games.empty()) draw_hint(view.canvas, area, tr("Public games appear here when they end."));
  for (const std::size_t index :
       visible_rows(view.canvas, area, kRowHeight, static_cast<std::size_t>(games.size()),
                    view.session.state.front.tab_scrolled)) {
    const club::FinishedGame& game = games[static_cast<int>(index)];
    Rect row = next_row(view.canvas, area);
    draw_replay_buttons(view, row, game.replays());
    view.canvas.landmark(row, "finished", client::players_text(game.seats()));
    draw_two_lines(
        view.canvas, row, client::players_text(game.seats()),
        client::winner_text({game.outcome().winner()}) + " · " + client::date_text(game.ended()));
  }
}

}  // namespace

void draw_people_panel(ClubView& view, Rect box) {
  FrontPage& page = view.session.state.front;
  panel(view.canvas, box);
  Rect area = box.inset(view.canvas.by_stage(20, 12), view.canvas.by_stage(14, 8));
  const PeopleTab before = page.tab;
  pick_one<PeopleTab>(view.canvas, area.cut_top(view.canvas.by_stage(36, 42), 8), page.tab,
                      {{PeopleTab::People, "tab:people", tr("Members")},
                       {PeopleTab::Ladder, "tab:ladder", tr("Ladder")},
                       {PeopleTab::Replays, "tab:replays", tr("Replays")}});
  if (page.tab != before) page.tab_scrolled = 0;
  const club::Overview* overview = view.session.pages.overview();
  if (overview == nullptr) return;
  switch (page.tab) {
    case PeopleTab::People: draw_people_online(view, area, *overview); break;
    case PeopleTab::Ladder: draw_ladder(view, area, *overview); break;
    case PeopleTab::Replays: draw_finished_games(view, area, *overview); break;
  }
}

}  // namespace ui
