#include "client/ui/screens/pages.hpp"
#include "client/ui/screens/rows.hpp"

namespace ui {
namespace {

struct Entry {
  Page page;
  std::string_view name;
  std::string_view icon;
  Phrase title;
  Phrase detail;
};

constexpr std::array<Entry, 6> kEntries{{
    {Page::Learn, "learn", icon::kLearn, Phrase("Learn to play"),
     Phrase("New here? A guided first game.")},
    {Page::Solo, "solo", icon::kComputer, Phrase("Play the computer"),
     Phrase("Take either side. No network needed.")},
    {Page::Find, "find", icon::kFind, Phrase("The club"),
     Phrase("Find a game: people, tables and tournaments.")},
    {Page::Host, "host", icon::kHost, Phrase("Host a table"),
     Phrase("Open a table, and invite a friend.")},
    {Page::Join, "join", icon::kJoin, Phrase("Join a table"),
     Phrase("Take the free seat with an invite.")},
    {Page::Watch, "watch", icon::kWatch, Phrase("Watch a table"),
     Phrase("Follow a game with an invite.")},
}};

// Says whether it was clicked.
bool draw_waiting_game(Canvas& canvas, Rect rect, const client::OwnGame& game) {
  canvas.fill(rect, colour::kLit, 12);
  if (canvas.hovered(rect)) canvas.glow(rect, colour::kLit, 12);
  Rect inside = Rect::around(rect.centre(), rect.w - 32, 50);
  canvas.text(inside.cut_left(56, 12), icon::kPlay, {Font::Number, colour::kInk, Align::Centre});
  canvas.text(inside.cut_top(30), tr("Your turn"), {Font::Heading, colour::kInk});
  canvas.text(inside, game.headline(), {Font::Small, colour::kInk, Align::Left, Author::Anyone});
  return canvas.clickable(rect, "waiting_game", game.headline(), Stop::Kind::Answer);
}

bool draw_game_tile(Canvas& canvas, Rect rect, client::GameId id) {
  const client::KnownGame& known = client::known_game(id);
  const GameUi& game = game_ui(id);
  sheet(canvas, rect);
  if (canvas.hovered(rect)) canvas.glow(rect, colour::kLit, 12);
  Rect inside = rect.inset(6);
  canvas.picture(inside.cut_top(rect.h - canvas.by_stage(96, 86), canvas.by_stage(6, 2)),
                 game.picture, 8);
  inside = inside.inset(8, 0);
  canvas.text(inside.cut_top(28), known.title, {Font::Heading, game.sides.front().colour});
  if (game.pitch) canvas.paragraph(inside, *game.pitch, {Font::Tiny, colour::kSoft});
  return canvas.clickable(rect, fmt::format("play:{}", known.name), known.title);
}

bool draw_entry(Canvas& canvas, Rect rect, const Entry& entry) {
  const bool hovered = canvas.hovered(rect);
  panel(canvas, rect);
  if (hovered) canvas.glow(rect, colour::kLit, 12);
  Rect inside =
      canvas.is_compact() ? rect.inset(8, 4) : Rect::around(rect.centre(), rect.w - 32, 50);
  canvas.text(inside.cut_left(canvas.by_stage(56, 32), canvas.by_stage(12, 8)), entry.icon,
              {canvas.by_stage(Font::Number, Font::Heading),
               hovered ? colour::kLit : colour::kViolet, Align::Centre});
  canvas.text(inside.cut_top(canvas.by_stage(30, 26)), entry.title,
              {canvas.by_stage(Font::Heading, Font::Name)});
  canvas.centred_text(inside, entry.detail,
                      {canvas.by_stage(Font::Small, Font::Tiny), colour::kMuted});
  return canvas.clickable(rect, std::string(entry.name), entry.title, Stop::Kind::Answer);
}

std::vector<Choice<Intent>> small_entries(const Canvas& canvas) {
  constexpr auto kNames = base::enum_names<GamePage>("rules", "cards", "decks");
  constexpr auto kLabels = phrases<GamePage>(Phrase("Rules"), Phrase("Cards"), Phrase("Decks"));
  std::vector<Choice<Intent>> choices;
  for (const GamePage page : game_ui(client::GameId::Headline).pages) {
    choices.push_back({OpenGamePage{client::GameId::Headline, page}, std::string(kNames[page]),
                       std::string(kLabels[page])});
  }
  choices.push_back({GoTo{Page::History}, "history", tr("History")});
  if (canvas.browser() == nullptr) choices.push_back({Quit{}, "quit", tr("Quit")});
  return choices;
}

// One frame of the home page. Each part is cut from the top of its area.
class HomePage {
 public:
  HomePage(Canvas& canvas, Form& form, PageState& state, const YourGames& games, base::Time now)
      : canvas_(canvas), form_(form), state_(state), games_(games), now_(now) {}

  std::optional<Intent> draw() && {
    canvas_.is_compact() ? draw_compact() : draw_full();
    return std::move(intent_);
  }

 private:
  void draw_full() {
    Rect column = draw_title(canvas_).cut_left(480);
    draw_waiting(column);
    draw_entries(column, 1, games_.first_waiting ? 62 : 70);
    draw_small_entries(column, 3);
    column.cut_top(8);
    draw_credit(column);

    Rect middle{610, 212, 560, 422};
    Rect notes = games_.size() == 0 ? middle : Rect{1182, 62, 378, 572};
    draw_own_games(middle, 4);
    Rect tiles{610, 646, 950, 210};
    draw_tiles(tiles, tiles.h);
    draw_https_warning(canvas_, notes);
    draw_browser_notes(canvas_, notes);
    draw_touch_note(canvas_, notes);
    draw_error(canvas_, notes, state_.error);
  }

  void draw_compact() {
    canvas_.picture(canvas_.window(), "title", 0, colour::kMuted);
    Rect head = layout::head(canvas_).inset(10, 0);
    canvas_.text(head.cut_left(canvas_.width_of("INVADERS", Font::Number), 14), "INVADERS",
                 {Font::Number});
    canvas_.text(head.moved(0, 4), "O N L I N E", {Font::Name, colour::kViolet});
    const Rect view = layout::under_head(canvas_).inset(10, 0);
    scrolling(canvas_, view, "home", [&](Rect& area) {
      const float spare = std::max(0.0F, view.h - 364);
      draw_error(canvas_, area, state_.error);
      draw_https_warning(canvas_, area);
      draw_waiting(area);
      draw_entries(area, 3, std::min(70 + spare / 8, 84.0F));
      draw_own_games(area, games_.size());
      draw_tiles(area, std::min(142 + spare / 2, 230.0F));
      draw_small_entries(area, small_entries(canvas_).size());
      draw_browser_notes(canvas_, area);
      draw_touch_note(canvas_, area);
      draw_credit(area);
    });
  }

  void draw_waiting(Rect& area) {
    if (games_.first_waiting &&
        draw_waiting_game(canvas_, area.cut_top(62, 8), *games_.first_waiting))
      intent_ = GoToWaitingGame{};
  }

  void draw_entries(Rect& area, std::size_t per_row, float height) {
    const Browser* const browser = canvas_.browser();
    const bool has_no_server = browser != nullptr && !browser->facts().server;
    Rect row;
    for (std::size_t index = 0; const Entry& entry : kEntries) {
      if (entry.page > Page::Solo && has_no_server) break;
      if (index++ % per_row == 0) row = area.cut_top(height, 8);
      if (draw_entry(canvas_, row.cut_left(area.column_width(per_row, 8), 8), entry))
        intent_ = GoTo{entry.page};
    }
  }

  void draw_small_entries(Rect& area, std::size_t per_row) {
    const std::vector<Choice<Intent>> all = small_entries(canvas_);
    for (std::size_t first = 0; first < all.size(); first += per_row) {
      const auto group = std::span(all).subspan(first, std::min(per_row, all.size() - first));
      Rect row = area.cut_top(44, 8);
      for (const auto& [requested, name, label] : group) {
        if (button(canvas_, row.cut_left(area.column_width(group.size(), 8), 8), name, label))
          intent_ = requested;
      }
    }
  }

  void draw_own_games(Rect& area, std::size_t most_rows) {
    if (games_.size() == 0) return;
    const Rect box =
        area.cut_top(69 + kOwnGameRowHeight * times(std::min(games_.size(), most_rows)), 8);
    panel(canvas_, box);
    Rect list = box.inset(20, 14);
    canvas_.text(list.cut_top(32, 8), tr("Your games"), {Font::Heading});
    if (auto asked = draw_your_games(canvas_, list, games_, state_.scrolled, now_)) intent_ = asked;
  }

  void draw_tiles(Rect& area, float height) {
    const std::vector<client::GameId> ids = client::game_ids();
    const float width = area.column_width(std::max<std::size_t>(ids.size(), 3), 8);
    Rect row = area.cut_top(height, 8);
    for (const client::GameId id : ids) {
      if (!draw_game_tile(canvas_, row.cut_left(width, 8), id)) continue;
      form_.game_id = id;
      intent_ = GoTo{Page::Solo};
    }
  }

  void draw_credit(Rect& area) {
    if (const auto credit = game_ui(client::GameId::Headline).credit)
      area.cut_top(canvas_.paragraph(area, credit(), {Font::Tiny, colour::kSoft}), 4);
  }

  Canvas& canvas_;
  Form& form_;
  PageState& state_;
  const YourGames& games_;
  base::Time now_;
  std::optional<Intent> intent_;
};

}  // namespace

std::optional<Intent> draw_home(Canvas& canvas, Form& form, PageState& state,
                                const YourGames& games, base::Time now) {
  return HomePage(canvas, form, state, games, now).draw();
}

}  // namespace ui
