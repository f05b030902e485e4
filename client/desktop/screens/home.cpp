#include <fmt/core.h>

#include "client/desktop/screens/menu.hpp"
#include "client/desktop/widgets/controls.hpp"
#include "common/base/version.hpp"

namespace desktop {
namespace {

struct Entry {
  Page page;
  std::string_view name;
  std::string_view icon;
  std::string_view title;
  std::string_view detail;
};

constexpr std::array<Entry, 5> kEntries{{
    {Page::Solo, "solo", icon::kComputer, "Play the computer",
     "Take either side. No network needed."},
    {Page::Find, "find", icon::kFind, "Find a game", "A server's public tables, or a quick match."},
    {Page::Host, "host", icon::kHost, "Host", "Open a table, and invite a friend."},
    {Page::Join, "join", icon::kJoin, "Join", "Take the free seat with an invite."},
    {Page::Watch, "watch", icon::kWatch, "Watch", "Follow a game with an invite."},
}};

bool draw_entry(Canvas& canvas, Rect rect, const Entry& entry) {
  const bool hovered = canvas.hovered(rect);
  panel(canvas, rect);
  if (hovered) canvas.glow(rect, colour::kLit, 12);
  Rect inside = rect.inset(16, 11);
  canvas.text(inside.cut_left(56, 12), entry.icon,
              {Font::Number, hovered ? colour::kLit : colour::kInvader, Align::Centre});
  canvas.text(inside.cut_top(30), entry.title, {Font::Heading});
  canvas.text(inside, entry.detail, {Font::Small, colour::kMuted});
  return canvas.clickable(rect, std::string(entry.name), entry.title);
}

std::string place_of(const client::Bookmark& bookmark) {
  if (!bookmark.listen) return "At " + bookmark.invite.server.text();
  return bookmark.listen->host == kLoopback ? "On this computer" : "Hosted on this computer";
}

std::optional<Intent> draw_shelf(Canvas& canvas, const client::Shelf& shelf,
                                 std::size_t& scrolled) {
  constexpr float kRowHeight = 70;
  if (shelf.items.empty()) return std::nullopt;
  const float rows = std::min(times(shelf.items.size()), 5.0F);
  const Rect box{610, 212, 500, 72 + kRowHeight * rows};
  panel(canvas, box);
  Rect area = box.inset(20, 14);
  canvas.text(area.cut_top(32, 8), "Your games", {Font::Heading});

  std::optional<Intent> intent;
  for (const std::size_t index :
       visible_rows(canvas, area, kRowHeight, shelf.items.size(), scrolled)) {
    const auto& [folder, bookmark] = shelf.items[index];
    Rect row = area.cut_top(kRowHeight - 8, 8);
    row.cut_right(8);
    canvas.fill(row, colour::kRaised.faded(0.6F), 10);
    row = row.inset(12, 10);
    if (button(canvas, row.cut_right(72, 6), "forget", "Forget")) intent = Forget{folder};
    if (button(canvas, row.cut_right(124, 8), "continue", "Continue", Look::Primary))
      intent = Continue{folder};
    canvas.landmark(row, "game", bookmark.title);
    canvas.text(row.cut_top(23), bookmark.title, {Font::TinyBold});
    canvas.text(row, place_of(bookmark), {Font::Tiny, colour::kMuted});
  }
  return intent;
}

}  // namespace

Rect draw_title(Canvas& canvas) {
  canvas.picture(canvas.window(), canvas.toolkit().picture("title").value());
  Rect column{110, 56, 600, 810};
  canvas.text(column.cut_top(100), "INVADERS", {Font::Title});
  canvas.text(column.cut_top(30, 26).moved(6, 0), "O N L I N E", {Font::Heading, colour::kInvader});
  return column;
}

std::optional<Intent> draw_home(Canvas& canvas, Form& form, const client::Shelf& shelf) {
  Rect column = draw_title(canvas);
  canvas.paragraph(column.cut_bottom(40),
                   fmt::format("An unofficial version of Invaders, by Mark Chaplin (White Goblin "
                               "Games), with a reconstructed card set. Version {}.",
                               base::version()),
                   {Font::Tiny, colour::kMuted});
  column.w = 480;
  std::optional<Intent> intent = draw_shelf(canvas, shelf, form.shelf_scrolled);
  for (const Entry& entry : kEntries) {
    if (draw_entry(canvas, column.cut_top(76, 10), entry)) intent = GoTo{entry.page};
  }
  Rect row = column.cut_top(44, 16);
  if (button(canvas, row.cut_left(233, 14), "rules", "How to play")) intent = GoTo{Page::Rules};
  if (button(canvas, row, "quit", "Quit")) intent = Quit{};
  if (!form.error.empty()) {
    canvas.paragraph(column, form.error, {Font::Small, colour::kHarm});
    canvas.landmark(column, "error", form.error);
  }
  return intent;
}

}  // namespace desktop
