#pragma once

// What sets the two sides apart. The Invader's things are angular and Mankind's are round, so that
// it does not rest on colour.

#include "client/ui/widgets/canvas.hpp"
#include "common/games/invaders/cards/terms.hpp"

namespace ui {

constexpr Colour colour_of(invaders::Side side) {
  return side == invaders::Side::Invader ? colour::kViolet : colour::kBlue;
}
constexpr std::string_view icon_of(invaders::Side side) {
  return side == invaders::Side::Invader ? icon::kRocket : icon::kGlobe;
}

void plate(Canvas& canvas, Rect rect, invaders::Side side, Colour edge);  // a card's body
void emblem(Canvas& canvas, Point centre, float radius, invaders::Side side, Colour colour);
void draw_stars(Canvas& canvas, int count, const std::function<float(float x)>& lowest_at);
// The Earth from orbit, or the sky from the ground.
void backdrop(Canvas& canvas, invaders::Side side);

}  // namespace ui
