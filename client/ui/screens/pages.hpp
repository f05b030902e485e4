#pragma once

#include <optional>

#include "client/club/own_game.hpp"
#include "client/core/bookmark.hpp"
#include "client/core/history.hpp"
#include "client/ui/chrome/layout.hpp"
#include "client/ui/chrome/social.hpp"
#include "client/ui/screens/form.hpp"
#include "client/ui/screens/table_browser.hpp"

namespace ui {

// your_games.cpp. Those that a club lists, and then any others that this profile has saved.
struct YourGames {
  YourGames(std::span<const client::OwnGame> at_the_club, const client::BookmarkList& saved);
  std::size_t size() const { return from_the_club.size() + bookmarks.size(); }

  std::span<const client::OwnGame> from_the_club;
  std::vector<const client::BookmarkList::Item*> bookmarks;
  std::optional<client::OwnGame> first_waiting;  // the one that GoToWaitingGame opens
};
std::optional<Intent> draw_your_games(Canvas& canvas, Rect list, const YourGames& games,
                                      std::size_t& scrolled, base::Time now);

// title.cpp. The title picture and the game's name. Returns the room under them.
Rect draw_title(Canvas& canvas);
// What a player should know of the page, if this is one. Each is cut from the top of the room.
void draw_https_warning(Canvas& canvas, Rect& room);
void draw_browser_notes(Canvas& canvas, Rect& room);
// It appears with the first touch, so no control may stand under it.
void draw_touch_note(Canvas& canvas, Rect& room);

// home.cpp. A click on a game's picture picks it in the form.
std::optional<Intent> draw_home(Canvas& canvas, Form& form, PageState& state,
                                const YourGames& games, base::Time now);

// Each of the rest is in a file of its own name.
std::optional<Intent> draw_learn_page(Canvas& canvas);
// No history: it is still being read.
std::optional<Intent> draw_history_page(Canvas& canvas, const std::optional<client::History>& read,
                                        PageState& state);
std::optional<Intent> draw_settings_dialog(Canvas& canvas, const client::Settings& settings,
                                           const std::string& error);
// Solo, Find, Host, Join or Watch.
std::optional<Intent> draw_form_page(Canvas& canvas, Page page, Form& form, PageState& state);
// Under a line that says how the list stands.
std::optional<Intent> draw_table_list(Canvas& canvas, Rect area, const TableBrowser& browser,
                                      std::string_view game, std::size_t& scrolled,
                                      std::span<const client::OwnGame> own_games = {});
// invites.cpp. They are cut from the top of the area.
enum class InvitePart : std::uint8_t { First, QrCodeAndOthers };
bool has_qr_code(const SessionContext& room);
std::optional<Intent> draw_invites(Canvas& canvas, Rect& area, const SessionContext& room,
                                   InvitePart part);
// table_dialog.cpp. The host's, for a table that is open. It edits the room's `changing_table`.
TableDraft draft_of(const client::Session& session);
std::optional<Intent> draw_table_dialog(Canvas& canvas, const SessionContext& room);
// While connecting, and until everyone is ready.
std::optional<Intent> draw_waiting_room(Canvas& canvas, const SessionContext& room,
                                        const WaitingDeck& deck);

}  // namespace ui
