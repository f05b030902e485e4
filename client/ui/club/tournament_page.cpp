#include "client/club/exports.hpp"
#include "client/ui/club/club_dialogs.hpp"

namespace ui {
namespace {

using club::Tournament;

bool is_on(const Tournament& tournament) { return tournament.stage() <= Tournament::RUNNING; }

bool may_manage(const ClubView& view, const Tournament& tournament) {
  return view.account().moderator() ||
         (view.session.client.is_member() && tournament.organiser() == view.account().handle());
}

void enter(ClubSession& session, const Tournament& tournament) {
  const client::TournamentId id{tournament.id()};
  if (!session.require_member()) return;
  if (!tournament.registered_decks()) {
    session.ask(club_request::join_tournament(id));
    return;
  }
  session.ask(club_request::tournament(id, /*with_content=*/true),
              [&session](const club::Reply& reply) {
                session.open(decks_dialog_for(reply.tournament(), session.profile));
              });
}

bool has_more_rounds(const Tournament& tournament) {
  return tournament.stage() == Tournament::RUNNING &&
         tournament.plan().system() == club::TournamentPlan::SWISS &&
         tournament.rounds_begun() < tournament.rounds_planned();
}

// Whoever has withdrawn from a Swiss may come back.
bool may_enter(const ClubView& view, const Tournament& tournament) {
  const bool may_come_back = is_on(tournament) &&
                             tournament.plan().system() == club::TournamentPlan::SWISS &&
                             std::ranges::count(tournament.standings(), view.account().handle(),
                                                &Tournament::Standing::handle) > 0;
  return tournament.takes_entries() || may_come_back;
}

void draw_tournament_buttons(ClubView& view, Rect area, const Tournament& tournament) {
  ClubSession& session = view.session;
  const client::TournamentId id{tournament.id()};
  const float width = view.canvas.by_stage(210, area.column_width(3, 8));
  Rect row = area.cut_top(44, 8);
  const auto pressed = [&](const char* name, const std::string& label, Look look = Look::Plain) {
    if (row.w < width - 1) row = area.cut_top(44, 8);
    return button(view.canvas, row.cut_left(width, 8), name, label, look);
  };
  const bool is_open = tournament.stage() == Tournament::OPEN;
  const bool is_in = client::is_entered(tournament, view.account().handle());

  const auto& games = session.client.games();
  const auto own = std::ranges::find_if(games, [&](const client::OwnGame& each) {
    return each.reservation && each.reservation->tournament == id && !each.outcome;
  });
  if (own != games.end() && pressed("tournament:play", tr("Play your game"), Look::Primary))
    view.intent = TakeSeat{own->code, own->seat, /*is_ready=*/true};
  if (is_in && own == games.end() && has_more_rounds(tournament))
    view.canvas.text(view.canvas.is_compact() ? area.cut_bottom(24) : row.cut_right(440),
                     tr("You are in the next round, and will be told."),
                     {Font::Small, colour::kSoft, Align::Right});
  if (!is_in && may_enter(view, tournament) && pressed("enter", tr("Enter"), Look::Primary))
    enter(session, tournament);
  if (is_in && is_open && tournament.registered_decks() &&
      pressed("change_decks", tr("Change your decks")))
    enter(session, tournament);
  if (is_open && may_manage(view, tournament) &&
      pressed("start", tr("Start now"), is_in ? Look::Primary : Look::Plain)) {
    session.confirm(tr("Start now?"), tr("The first round is paired at once, and its tables open."),
                    tr("Start"), club_request::start_tournament(id));
  }
  if (is_on(tournament) && pressed("follow", tr("Watch its games")))
    view.intent = Follow{.tournament = id};
  if (!is_open && pressed("csv", tr("Standings as CSV")))
    session.hand_over(fmt::format("tournament-{}.csv", tournament.id()),
                      client::standings_csv(tournament));
  if (is_in && is_on(tournament) && pressed("withdraw", tr_in("tournament", "Withdraw"))) {
    session.confirm(tr("Withdraw?"),
                    tr("A game that has begun is played out, and any other is lost by forfeit."),
                    tr_in("tournament", "Withdraw"), club_request::withdraw(id));
  }
  if (is_on(tournament) && may_manage(view, tournament) && pressed("cancel", tr("Call it off"))) {
    session.confirm(tr("Call it off?"), tr("It ends with no winner, and cannot be started again."),
                    tr("Call it off"), club_request::cancel_tournament(id));
  }
}

void draw_tournament_head(ClubView& view, Rect box, const Tournament& tournament) {
  Canvas& canvas = view.canvas;
  panel(canvas, box);
  Rect area = box.inset(20, 16);
  Rect title = area.cut_top(44, 2);
  const std::string progress = client::progress_text(tournament);
  canvas.landmark(title, "progress", progress);
  canvas.text(
      canvas.is_compact() ? area.cut_top(30) : title.cut_right(560, 8), progress,
      {Font::Heading, colour::kLit, canvas.by_stage(Align::Right, Align::Left), Author::Anyone});
  canvas.text(title, tournament.plan().name(), {.font = Font::Number, .author = Author::Anyone});
  canvas.centred_text(area.cut_top(canvas.by_stage(26, 44), 12),
                      client::terms_text(tournament) + " · " +
                          tr("organised by {}", client::handle_text(tournament.organiser())),
                      {Font::Small, colour::kMuted, Align::Left, Author::Anyone});
  draw_tournament_buttons(view, area, tournament);
}

void draw_standings(ClubView& view, Rect box, const Tournament& tournament, std::size_t& scrolled) {
  constexpr int kMaxTieBreaks = 4;
  Canvas& canvas = view.canvas;
  const bool has_begun = tournament.stage() != Tournament::OPEN;
  const bool may_remove = may_manage(view, tournament) && is_on(tournament);
  const int tie_breaks = has_begun ? std::min(tournament.tie_breaks_size(), kMaxTieBreaks) : 0;
  auto [head, list] = draw_section(canvas, box, has_begun ? tr("Standings") : tr("Entrants"));
  const auto cell = [&](Rect& row, const std::string& text, Style style) {
    style.align = Align::Right;
    canvas.text(row.cut_right(canvas.by_stage(92, 80), 4), text, style);
  };
  head.cut_right(may_remove ? 62 : 22);
  for (int column = tie_breaks; column-- > 0;)
    cell(head, client::tie_break_text(tournament.tie_breaks(column)), {Font::Tiny, colour::kMuted});
  cell(head, has_begun ? tr("Points") : tr("Rating"), {Font::TinyBold, colour::kSoft});

  const auto& all = tournament.standings();
  if (all.empty()) draw_hint(canvas, list, tr("Nobody has entered yet."));
  for (const std::size_t index : visible_rows(canvas, list, low_row_height(view.canvas),
                                              static_cast<std::size_t>(all.size()), scrolled)) {
    const Tournament::Standing& each = all[static_cast<int>(index)];
    Rect row = next_row(canvas, list, low_row_height(view.canvas));
    canvas.landmark(
        row, "standing",
        fmt::format("{} {} {}", each.place(), each.handle(), client::points_text(each.points())));
    if (const Rect remove = may_remove ? row.cut_right(34, 6) : Rect{};
        may_remove && !each.withdrawn() && button(canvas, remove, "take_out", icon::kCross)) {
      view.session.confirm(
          tr("Withdraw {}?", each.handle()),
          tr("A game that has begun is played out, and any other is lost by forfeit."),
          tr_in("somebody else", "Withdraw"),
          club_request::withdraw(client::TournamentId{tournament.id()}, each.handle()));
    }
    for (int column = tie_breaks; column-- > 0;)
      cell(row, column < each.tie_breaks_size() ? client::points_text(each.tie_breaks(column)) : "",
           {Font::Small, colour::kMuted});
    cell(row, has_begun ? client::points_text(each.points()) : std::to_string(each.rating()),
         {Font::Label});
    if (has_begun)
      canvas.text(row.cut_left(38, 4), std::to_string(each.place()),
                  {Font::Label, colour::kMuted, Align::Left, Author::Anyone});
    if (each.withdrawn())
      canvas.text(row.cut_right(110), tr("withdrawn"), {Font::Tiny, colour::kMuted, Align::Right});
    draw_handle(view, row, each.handle());
  }
}

void draw_board(ClubView& view, Rect row, const Tournament& tournament, CorrectionDialog place) {
  Canvas& canvas = view.canvas;
  const Tournament::Board& board = tournament.rounds(place.round - 1).boards(place.board - 1);
  place.first = client::handle_text(board.first());
  place.second = client::handle_text(board.second());
  const bool is_bye = board.result() == Tournament::BYE;
  if (!board.watch_code().empty() &&
      button(canvas, row.cut_right(116, 10), "board:watch", tr("Watch")))
    view.watch(board.watch_code());
  draw_replay_buttons(view, row, board.replays());
  if (!is_bye && may_manage(view, tournament) && tournament.stage() != Tournament::CANCELLED &&
      button(canvas, row.cut_right(116, 10), "correct", tr("Correct"))) {
    view.session.open(place);
  }
  const std::string players = is_bye ? place.first : tr("{} against {}", place.first, place.second);
  const std::string result =
      client::result_text(board.result()) + (board.corrected() ? " · " + tr("corrected") : "");
  canvas.landmark(row, "board", players + ". " + result);
  draw_two_lines(canvas, row, players, result,
                 board.result() == Tournament::PENDING ? colour::kMuted : colour::kText);
}

void draw_round(ClubView& view, Rect box, const Tournament& tournament, TournamentPage& page) {
  Canvas& canvas = view.canvas;
  const int rounds = tournament.rounds_size();
  const int round = std::min(page.round.value_or(rounds), rounds);
  auto [head, list] = draw_section(
      canvas, box,
      round == 0 ? tr_in("tournament", "Rounds") : tr_in("tournament", "Round {}", round));
  if (round == 0) {
    draw_hint(canvas, list,
              tr("When a round begins, your table opens by itself, and you are told. You then have "
                 "five minutes to be ready, or one move's time if the clock is in days."));
    return;
  }
  const auto step = [&](const char* name, std::string_view symbol, int to) {
    const Rect rect = head.cut_right(50, 6);
    if (to < 1 || to > rounds || !button(canvas, rect, name, symbol, Look::Stepping)) return;
    page.round = to == rounds ? std::nullopt : std::optional(to);
    page.boards_scrolled = 0;
  };
  step("round:next", icon::kStepOn, round + 1);
  step("round:previous", icon::kStepBack, round - 1);
  if (tournament.sides_size() == 2) {
    canvas.text(head,
                tr("{} against {}", client::side_label(tournament.sides(0)),
                   client::side_label(tournament.sides(1))),
                {Font::Small, colour::kMuted, Align::Right, Author::Anyone});
  }
  const auto boards = static_cast<std::size_t>(tournament.rounds(round - 1).boards_size());
  for (const std::size_t index :
       visible_rows(canvas, list, kRowHeight, boards, page.boards_scrolled))
    draw_board(view, next_row(canvas, list), tournament,
               {page.id, round, static_cast<int>(index) + 1});
}

}  // namespace

void draw_page(ClubView& view, TournamentPage& page) {
  client::ClubPages& pages = view.session.pages;
  pages.want_tournament(page.id);
  const Tournament* tournament = pages.tournament();
  if (tournament == nullptr) return;
  Rect area = view.body;
  const Rect head = area.cut_top(160, kClubGap);
  const Rect standings = area.cut_left(880, kClubGap);
  draw_parts(
      view, page.part,
      {{"about", tr("Tournament"), head,
        [&](Rect box) { draw_tournament_head(view, box, *tournament); }},
       {"standings", tournament->stage() == Tournament::OPEN ? tr("Entrants") : tr("Standings"),
        standings,
        [&](Rect box) { draw_standings(view, box, *tournament, page.standings_scrolled); }},
       {"rounds", tr_in("tournament", "Rounds"), area,
        [&](Rect box) { draw_round(view, box, *tournament, page); }}});
}

}  // namespace ui
