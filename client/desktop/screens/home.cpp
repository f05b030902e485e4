#include "client/desktop/screens/menu.hpp"
#include "client/desktop/widgets/controls.hpp"
#include "common/base/version.hpp"

namespace desktop {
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
    {Page::Find, "find", icon::kFind, Phrase("Find a game"),
     Phrase("A server's public tables, or a quick match.")},
    {Page::Host, "host", icon::kHost, Phrase("Host a table"),
     Phrase("Open a table, and invite a friend.")},
    {Page::Join, "join", icon::kJoin, Phrase("Join a table"),
     Phrase("Take the free seat with an invite.")},
    {Page::Watch, "watch", icon::kWatch, Phrase("Watch a table"),
     Phrase("Follow a game with an invite.")},
}};

bool draw_entry(Canvas& canvas, Rect rect, const Entry& entry) {
  const bool hovered = canvas.hovered(rect);
  panel(canvas, rect);
  if (hovered) canvas.glow(rect, colour::kLit, 12);
  Rect inside = rect.inset(16, 9);
  canvas.text(inside.cut_left(56, 12), entry.icon,
              {Font::Number, hovered ? colour::kLit : colour::kInvader, Align::Centre});
  canvas.text(inside.cut_top(30), entry.title, {Font::Heading});
  canvas.text(inside, entry.detail, {Font::Small, colour::kMuted});
  return canvas.clickable(rect, std::string(entry.name), entry.title, Stop::Kind::Answer);
}

std::string place_of(const client::Bookmark& bookmark) {
  if (!bookmark.listen) return tr("At {}", bookmark.invite.server.text());
  return bookmark.listen->host == kLoopback ? tr("On this computer")
                                            : tr("Hosted on this computer");
}

std::optional<Intent> draw_shelf(Canvas& canvas, const client::Shelf& shelf,
                                 std::size_t& scrolled) {
  constexpr float kRowHeight = 70;
  if (shelf.items.empty()) return std::nullopt;
  const float rows = std::min(times(shelf.items.size()), 5.0F);
  const Rect box{610, 212, 560, 72 + kRowHeight * rows};
  panel(canvas, box);
  Rect area = box.inset(20, 14);
  canvas.text(area.cut_top(32, 8), tr("Your games"), {Font::Heading});

  std::optional<Intent> intent;
  for (const std::size_t index :
       visible_rows(canvas, area, kRowHeight, shelf.items.size(), scrolled)) {
    const auto& [folder, bookmark] = shelf.items[index];
    Rect row = area.cut_top(kRowHeight - 8, 8);
    row.cut_right(8);
    canvas.fill(row, colour::kRaised.faded(0.6F), 10);
    row = row.inset(12, 10);
    if (button(canvas, row.cut_right(104, 6), "forget", tr("Forget"))) intent = Forget{folder};
    if (button(canvas, row.cut_right(124, 8), "continue", tr("Continue"), Look::Primary))
      intent = Continue{folder};
    canvas.landmark(row, "game", bookmark.title);
    canvas.text(row.cut_top(23), bookmark.title,
                {.font = Font::TinyBold, .author = Author::Anyone});
    canvas.text(row, place_of(bookmark), {Font::Tiny, colour::kMuted, Align::Left, Author::Anyone});
  }
  return intent;
}

}  // namespace

Rect draw_title(Canvas& canvas) {
  canvas.picture(canvas.window(), "title");
  Rect column{110, 56, 600, 810};
  canvas.text(column.cut_top(100), "INVADERS", {Font::Title});
  canvas.text(column.cut_top(30, 26).moved(6, 0), "O N L I N E", {Font::Heading, colour::kInvader});
  return column;
}

void draw_error(Canvas& canvas, Rect room, const std::string& error) {
  if (error.empty()) return;
  const Rect alert =
      room.cut_top(std::min(room.h, 24 + canvas.height_of(error, Font::Small, room.w - 64)));
  sheet(canvas, alert);
  canvas.outline(alert, colour::kHarm, 12);
  Rect words = alert.inset(16, 12);
  canvas.text(words.cut_left(24, 8).cut_top(20), icon::kWarning, {Font::Label, colour::kHarm});
  canvas.paragraph(words, error, {Font::Small, colour::kText, Align::Left, Author::Anyone});
  canvas.landmark(alert, "error", error);
}

std::optional<Intent> draw_home(Canvas& canvas, Form& form, const client::Shelf& shelf) {
  Rect column = draw_title(canvas);
  canvas.paragraph(column.cut_bottom(40),
                   tr("An unofficial version of Invaders, by Mark Chaplin (White Goblin "
                      "Games), with a reconstructed card set. Version {}.",
                      base::version()),
                   {Font::Tiny, colour::kMuted});
  column.w = 480;
  std::optional<Intent> intent = draw_shelf(canvas, shelf, form.scrolled);
  for (const Entry& entry : kEntries) {
    if (draw_entry(canvas, column.cut_top(70, 8), entry)) intent = GoTo{entry.page};
  }
  const std::array<Choice<Intent>, 6> others{{{GoTo{Page::Rules}, "rules", tr("Rules")},
                                              {GoTo{Page::Cards}, "cards", tr("Cards")},
                                              {GoTo{Page::Decks}, "decks", tr("Decks")},
                                              {GoTo{Page::History}, "history", tr("History")},
                                              {GoTo{Page::Settings}, "settings", tr("Settings")},
                                              {Quit{}, "quit", tr("Quit")}}};
  for (const auto& group : {std::span(others).first(3), std::span(others).subspan(3)}) {
    Rect row = column.cut_top(44, 8);
    const float width = (row.w + 8) / times(group.size()) - 8;
    for (const auto& [wish, name, label] : group) {
      if (button(canvas, row.cut_left(width, 8), name, label)) intent = wish;
    }
  }
  draw_error(canvas, {610, 650, 700, 160}, form.error);
  return intent;
}

}  // namespace desktop
