#pragma once

#include "client/desktop/screens/social.hpp"

namespace desktop {

// The one thing about the table, as against the game, that most needs saying: a lost line, a pause,
// an opponent who is away, or a request that waits. Draws nothing if there is none.
std::optional<Intent> draw_banner(Canvas& canvas, Rect rect, const Gathering& gathering,
                                  std::optional<wire::TakeBackId> own_take_back);

// Whether there is still somebody to play again.
bool may_offer_rematch(const client::Session& session);

}  // namespace desktop
