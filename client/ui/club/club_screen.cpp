#include "client/ui/club/club_screen.hpp"

#include "client/ui/club/club_dialogs.hpp"
#include "client/ui/screens/form_fields.hpp"

namespace ui {
namespace {

bool is_shut_out(const client::ClubClient& client) {
  return client.account().members_only() && !client.is_member();
}

void draw_own_corner(ClubView& view, Rect& bar) {
  Canvas& canvas = view.canvas;
  ClubSession& session = view.session;
  if (!session.client.is_member()) {
    if (button(canvas, bar.cut_right(canvas.by_stage(190, 150), 8), "sign_in", tr("Pick a handle"),
               Look::Primary))
      session.open(SignInDialog{});
    return;
  }
  const auto& pages = session.state.pages;
  const bool is_there = !pages.empty() && std::holds_alternative<AccountPage>(pages.back());
  if (button(canvas, bar.cut_right(canvas.by_stage(220, 150), 8), "account",
             view.account().handle(), is_there ? Look::Selected : Look::Plain) &&
      !is_there)
    session.open(AccountPage{});
  const auto waiting =
      std::ranges::count_if(session.client.games(), &client::OwnGame::is_your_turn);
  if (waiting > 0 && !canvas.is_compact() &&
      button(canvas, bar.cut_right(220, 8), "waiting_game", tr("Waiting for you ({})", waiting),
             Look::Primary))
    view.intent = GoToWaitingGame{};
}

void draw_club_bar(ClubView& view) {
  Canvas& canvas = view.canvas;
  ClubState& state = view.session.state;
  panel(canvas, layout::head(canvas));
  Rect bar = layout::head(canvas).inset(canvas.by_stage(12, 4), canvas.by_stage(9, 3));
  if (button(canvas, bar.cut_left(canvas.by_stage(110, 90), 8), "back", tr("Back")) ||
      canvas.key(Key::Escape)) {
    if (state.pages.empty()) view.intent = GoTo{Page::Home};
    if (!state.pages.empty()) state.pages.pop_back();
    state.error.clear();
  }
  draw_own_corner(view, bar);
  if (!canvas.is_compact() || is_shut_out(view.session.client)) draw_club_extras(view, bar);
  pick_game(canvas, bar.cut_right(canvas.by_stage(140, 112) * times(client::game_ids().size()), 12),
            view.form);
  bar.cut_left(8);
  const club::Overview* overview = view.session.pages.overview();
  canvas.landmark(bar, "club", view.session.client.name());
  canvas.text(bar.cut_top(27), view.session.client.name(),
              {.font = Font::Heading, .author = Author::Anyone});
  if (overview != nullptr) {
    canvas.text(bar, tr("{} of {} members online", overview->online(), overview->members()),
                {Font::Tiny, colour::kMuted, Align::Left, Author::Anyone});
  }
}

void draw_members_only(ClubView& view) {
  const Rect box = Rect::around(view.body.centre(), 760, 160);
  const Rect area = draw_section(view.canvas, box, tr("Members only")).body;
  const std::string text =
      tr("Click Pick a handle. There you can join with an invite, or add this device if you are a "
         "member already.");
  view.canvas.paragraph(area, text, {Font::Body, colour::kSoft});
  view.canvas.landmark(area, "members_only", text);
}

void draw_top_page(ClubView& view, const ClubSurroundings& around) {
  std::list<ClubPage>& pages = view.session.state.pages;
  if (!view.session.client.is_member())
    std::erase_if(pages,
                  [](const ClubPage& each) { return std::holds_alternative<AccountPage>(each); });
  if (pages.empty()) {
    draw_front_page(view, around.tables, around.bookmarks);
    return;
  }
  std::visit([&](auto& page) { draw_page(view, page); }, pages.back());
}

struct Remark {
  std::string name;
  std::string text;
  Colour colour;
  std::string button;
  std::optional<Intent> on_dismissal;
};

std::optional<Remark> remark_for(const ClubView& view, const ClubSurroundings& around) {
  const ClubSession& session = view.session;
  const ClubState& state = session.state;
  if (const auto& trouble = session.client.trouble())
    return Remark{"trouble", *trouble + " " + tr("Trying again…"), colour::kLit};
  if (state.dialog || is_shut_out(session.client)) return std::nullopt;
  if (!session.pages.detail_error().empty())
    return Remark{"error", session.pages.detail_error(), colour::kHarm};
  for (const std::string* error : {&state.error, &std::as_const(around.menu.error)}) {
    if (!error->empty()) return Remark{"error", *error, colour::kHarm, tr("Close")};
  }
  for (const std::string* notice : {&state.notice, &std::as_const(around.menu.notice)}) {
    if (!notice->empty()) return Remark{"notice", *notice, colour::kLit, tr("Close")};
  }
  if (around.is_following)
    return Remark{"following", tr("Waiting for the next game…"), colour::kLit, tr("Cancel"),
                  StopFollowing{}};
  return std::nullopt;
}

// Under the page, or on the full stage over the foot of its middle column, where no list has a
// button.
Rect place_for_remark(ClubView& view) {
  if (!view.canvas.is_compact()) return {view.body.x + 552, view.body.bottom() - 84, 540, 84};
  Rect strip = view.body.cut_bottom(64, 4);
  strip.cut_left(kPartTabsWidth, 6);
  return strip;
}

void draw_remark(ClubView& view, Rect box, const ClubSurroundings& around, const Remark& remark) {
  Canvas& canvas = view.canvas;
  sheet(canvas, box);
  canvas.outline(box, remark.colour, 12);
  Rect area = box.inset(14, canvas.by_stage(10, 2));
  if (!remark.button.empty() &&
      button(canvas, area.cut_left(110, 12).inset(0, 10), "dismiss", remark.button)) {
    view.set_intent(remark.on_dismissal);
    for (std::string* text : {&view.session.state.error, &view.session.state.notice,
                              &around.menu.error, &around.menu.notice})
      text->clear();
  }
  canvas.centred_text(area, remark.text, {Font::Small, colour::kText, Align::Left, Author::Anyone});
  canvas.landmark(area, remark.name, remark.text);
}

}  // namespace

void draw_club_extras(ClubView& view, Rect& row) {
  Canvas& canvas = view.canvas;
  const client::ClubClient& client = view.session.client;
  if (!client.is_member() && !is_shut_out(client)) {
    text_field(canvas, row.cut_right(170, 6), {"name", tr("Your name"), wire::kMaxNameLength},
               view.form.name);
    canvas.text(row.cut_right(60, 12), tr("Guest"), {Font::Small, colour::kMuted, Align::Right});
  }
  if (canvas.browser() == nullptr &&
      button(canvas, row.cut_right(150, 12), "other_server", tr("Other servers")))
    view.intent = PickAnotherServer{};
}

std::optional<Intent> draw_club(Canvas& canvas, ClubSession& session,
                                const ClubSurroundings& around, base::Time now) {
  ClubState& state = session.state;
  ClubView view{canvas, session, around.form, now, std::exchange(state.outcome, std::nullopt)};
  const bool has_dialog = state.dialog && canvas.has_input();
  if (has_dialog) canvas.set_input(false);

  const std::size_t pages_open = state.pages.size();
  canvas.picture(canvas.window(), "title", 0, colour::kLine);  // only slivers of it show
  draw_club_bar(view);
  const std::optional<Remark> remark = remark_for(view, around);
  const Rect remark_place = remark ? place_for_remark(view) : Rect{};
  session.pages.want_overview_of(view.game());
  is_shut_out(session.client) ? draw_members_only(view) : draw_top_page(view, around);
  session.pages.poll(now);
  if (state.pages.size() != pages_open) around.menu.notice.clear();
  if (remark) draw_remark(view, remark_place, around, *remark);
  if (remark_for(view, around).has_value() != remark.has_value()) canvas.request_frame();

  if (has_dialog) std::visit([&](auto& dialog) { draw_dialog(view, dialog); }, *state.dialog);
  if (view.closes_dialog) {
    // A question has no room for an error, so any is its request's, and is still to be shown.
    if (!std::holds_alternative<ConfirmDialog>(*state.dialog)) state.error.clear();
    state.dialog.reset();
  }
  return view.intent;
}

}  // namespace ui
