#include <fmt/format.h>

#include "client/core/wording.hpp"
#include "client/desktop/screens/menu.hpp"
#include "client/desktop/widgets/controls.hpp"
#include "common/invaders/invaders.hpp"

namespace desktop {
namespace {

using client::Listing;
using client::Roster;

constexpr float kRowHeight = 70;

std::string headline(const Listing::Table& table) {
  std::vector<std::string> names;
  std::string free_side;
  for (const Roster::Seat& seat : table.roster.seats) {
    if (seat.holder == Roster::Holder::Nobody) {
      free_side = base::capitalised(seat.side);
    } else {
      names.push_back(client::name_of(seat));
    }
  }
  const std::string players = fmt::format("{}", fmt::join(names, " against "));
  return free_side.empty() ? players : fmt::format("Play {} against {}", free_side, players);
}

std::string details(const Listing::Table& table) {
  std::string text = table.needs_password ? "Password · " : "";
  if (table.custom_content) text += "Custom cards · ";
  text += client::terms_text(table.settings);
  if (table.roster.spectators > 0) text += fmt::format(" · {} watching", table.roster.spectators);
  return text;
}

std::string status(const client::Session& session) {
  if (session.trouble()) return "The list is out of date. " + *session.trouble();
  if (!session.listing()) return "Connecting…";
  const Listing& listing = *session.listing();
  std::string text = listing.tables.empty() ? "There are none yet. " : "";
  if (listing.left_out > 0) text += fmt::format("{} more are not shown. ", listing.left_out);
  return text + fmt::format("{} waiting for a quick match.",
                            listing.queued == 0 ? "Nobody is" : std::to_string(listing.queued));
}

}  // namespace

std::optional<Intent> draw_table_list(Canvas& canvas, Browser& browser) {
  const client::Session& session = browser.session;
  panel(canvas, layout::kBesideMenu);
  Rect area = layout::kBesideMenu.inset(28, 24);
  canvas.text(area.cut_top(40, 4), "Public tables", {Font::Number});
  const Rect line = area.cut_top(22, 12);
  canvas.text(line, status(session), {Font::Small, colour::kMuted});
  canvas.landmark(line, "list_status", status(session));
  if (!session.listing()) return std::nullopt;

  std::vector<const Listing::Table*> tables;
  for (const Listing::Table& table : session.listing()->tables) {
    if (table.game == invaders::Invaders::kName) tables.push_back(&table);
  }
  std::optional<Intent> intent;
  for (const std::size_t index :
       visible_rows(canvas, area, kRowHeight, tables.size(), browser.scrolled)) {
    const Listing::Table& table = *tables[index];
    Rect row = area.cut_top(kRowHeight - 8, 8);
    row.cut_right(10);
    canvas.fill(row, colour::kRaised.faded(0.6F), 10);
    row = row.inset(14, 10);
    const bool open = table.role() == wire::Role::Player;
    if (button(canvas, row.cut_right(92, 10), open ? "listed:join" : "listed:watch",
               open ? "Join" : "Watch", open ? Look::Primary : Look::Plain)) {
      intent = PickTable{.invite = {browser.server, table.code, *session.server(), table.role()},
                         .needs_password = table.needs_password};
    }
    canvas.landmark(row, "listed", headline(table) + ". " + details(table));
    canvas.text(row.cut_top(23), headline(table), {Font::Label});
    canvas.text(row, details(table), {Font::Tiny, colour::kMuted});
  }
  return intent;
}

}  // namespace desktop
