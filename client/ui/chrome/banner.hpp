#pragma once

#include "client/ui/chrome/social.hpp"

namespace ui {

// What the screen under a banner knows, and the session does not.
struct BannerContext {
  std::optional<wire::TakeBackId> own_take_back;
  bool answers_dropped = false;
  bool game_over = false;  // the one on show
  bool is_swapping = false;
};

// The one thing about the table, as against the game, that most needs saying: a lost connection, a
// pause, an opponent who is away, or a request that waits. Draws nothing if there is none.
std::optional<Intent> draw_banner(Canvas& canvas, Rect rect, const SessionContext& online,
                                  const BannerContext& context);

bool has_banner(const SessionContext& online, const BannerContext& context);

// Of the button that goes on to a series' next game, if this player has yet to.
std::optional<std::string> next_game_label(const client::Session& session);

// Whether there is still somebody to play again.
bool may_offer_rematch(const client::Session& session);

}  // namespace ui
