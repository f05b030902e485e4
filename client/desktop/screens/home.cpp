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

constexpr std::array<Entry, 4> kEntries{{
    {Page::Solo, "solo", icon::kComputer, "Play the computer",
     "Take either side. No network needed."},
    {Page::Host, "host", icon::kHost, "Host", "Open a private table, and invite a friend."},
    {Page::Join, "join", icon::kJoin, "Join", "Take the free seat with an invite."},
    {Page::Watch, "watch", icon::kWatch, "Watch", "Follow a game with an invite."},
}};

bool draw_entry(Canvas& canvas, Rect rect, const Entry& entry) {
  const bool hovered = canvas.hovered(rect);
  panel(canvas, rect);
  if (hovered) canvas.glow(rect, colour::kLit, 12);
  Rect inside = rect.inset(16, 14);
  canvas.text(inside.cut_left(56, 12), entry.icon,
              {Font::Number, hovered ? colour::kLit : colour::kInvader, Align::Centre});
  canvas.text(inside.cut_top(30), entry.title, {Font::Heading});
  canvas.text(inside, entry.detail, {Font::Small, colour::kMuted});
  return canvas.clickable(rect, std::string(entry.name), entry.title);
}

}  // namespace

Rect draw_title(Canvas& canvas) {
  canvas.picture(canvas.window(), canvas.toolkit().picture("title").value());
  Rect column{110, 56, 600, 810};
  canvas.text(column.cut_top(100), "INVADERS", {Font::Title});
  canvas.text(column.cut_top(30, 26).moved(6, 0), "O N L I N E", {Font::Heading, colour::kInvader});
  return column;
}

std::optional<Intent> draw_home(Canvas& canvas, const Form& form) {
  Rect column = draw_title(canvas);
  canvas.paragraph(column.cut_bottom(40),
                   fmt::format("An unofficial version of Invaders, by Mark Chaplin (White Goblin "
                               "Games), with a reconstructed card set. Version {}.",
                               base::version()),
                   {Font::Tiny, colour::kMuted});
  column.w = 480;
  column.cut_top(16);
  std::optional<Intent> intent;
  for (const Entry& entry : kEntries) {
    if (draw_entry(canvas, column.cut_top(84, 14), entry)) intent = GoTo{entry.page};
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
