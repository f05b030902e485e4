#pragma once

// On a compact stage, a card that has been tapped is shown over everything else.

#include "client/games/invaders/table/card_face.hpp"

namespace ui {

struct Enlargement {
  Rect card;
  Rect terms;
  Rect side;               // free, above the button that closes it
  bool is_closed = false;  // as any tap does
};
// Dims all that has been drawn, which the caller has drawn with input off.
Enlargement begin_enlargement(Canvas& canvas);

// For a card with which nothing can be done. Says whether it was closed.
bool draw_enlarged_card(Canvas& canvas, const invaders::CardSet& set, invaders::CardId id);

}  // namespace ui
