#pragma once

// What sets the two sides apart. The Invader's things are angular and Mankind's are round, so that
// it does not rest on colour.

#include "client/desktop/widgets/canvas.hpp"
#include "common/invaders/cards/terms.hpp"

namespace desktop {

inline constexpr float kCardRounding = 8;

constexpr Colour colour_of(invaders::Side side) {
  return side == invaders::Side::Invader ? colour::kInvader : colour::kMankind;
}
constexpr std::string_view icon_of(invaders::Side side) {
  return side == invaders::Side::Invader ? icon::kInvader : icon::kMankind;
}

void plate(Canvas& canvas, Rect rect, invaders::Side side, Colour edge);  // a card's body
void emblem(Canvas& canvas, Point centre, float radius, invaders::Side side, Colour colour);
// The Earth from orbit, or the sky from the ground.
void backdrop(Canvas& canvas, invaders::Side side);

}  // namespace desktop
