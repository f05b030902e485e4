#pragma once

// The people at a table and their talk, the same in the waiting room and at any game.

#include <cstddef>
#include <optional>
#include <string>

#include "client/core/session.hpp"
#include "client/ui/chrome/intent.hpp"
#include "client/ui/chrome/table_draft.hpp"
#include "client/ui/widgets/canvas.hpp"

namespace ui {

struct SocialUi {
  std::string typed;
  bool keeps_focus = false;
  std::size_t chat_read = 0;
  std::size_t chat_scrolled = 0;  // lines, back from the newest
  std::size_t people_scrolled = 0;
  bool show_hand = false;
  std::optional<game::Seat> picking_a_bot;
  std::optional<TableDraft> changing_table;
  base::Time ready_counts_from;  // an earlier click on Ready was meant for the room as it was
};

struct SessionContext {
  const client::Session& session;
  SocialUi& ui;
  wire::Address server;  // as invites give it
  bool hosted_here = false;
  bool solo = false;  // against the computer, so there is nobody to talk to or invite
  std::string_view notice;
  base::Time now;
  int games_waiting = 0;             // for this player, at other tables
  std::optional<int> rating_before;  // the player's, during the game that is on or has just ended
};

// What a waiting room says of its cards. Each may be empty.
struct WaitingDeck {
  std::string custom_cards;  // the set's name
  bool may_see_cards = false;
  std::string name;  // of the legal deck that this player has chosen
  std::string flaw;  // in the one that they brought
};

std::optional<Intent> draw_chat(Canvas& canvas, Rect rect, const SessionContext& online);
const client::ChatLine* unread_line(const SessionContext& online);  // the newest, or null
// The newest line, if it is unread, cut from the foot of the area. Says whether it was clicked.
bool draw_new_chat(Canvas& canvas, Rect& area, const SessionContext& online);
// With buttons to mute, and for the host to remove.
std::optional<Intent> draw_people(Canvas& canvas, Rect rect, const SessionContext& online);

}  // namespace ui
