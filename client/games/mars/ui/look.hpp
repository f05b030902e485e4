#pragma once
// Where the skirmish lies on the stage, and what sets its two sides apart. The Martians' figures
// stand on hexagons and the Humans' on discs, so that it does not rest on colour.

#include "client/ui/widgets/canvas.hpp"
#include "common/games/mars/rules/position.hpp"

namespace ui::colour {

inline constexpr Colour kMartian{0xff7a66};

}  // namespace ui::colour

namespace ui::mars_table {

inline constexpr float kSquareSize = 98;

namespace place {
inline constexpr Rect kHeading{14, 14, 270, 62};
inline constexpr Rect kFarSide{14, 84, 270, 398};
inline constexpr Rect kNearSide{14, 490, 270, 398};
inline constexpr Rect kBoard{316, 14, 8 * kSquareSize, 8 * kSquareSize};
inline constexpr Rect kBanner{320, 18, 776, 52};
inline constexpr Rect kPrompt{296, 826, 1008, 62};
inline constexpr Rect kHand{1112, 14, 192, 536};
inline constexpr Rect kButtons{1112, 558, 192, 258};
inline constexpr Rect kSheet{296, 14, 1008, 802};  // the rules, laid over the table
}  // namespace place

constexpr Colour colour_of(mars::Side side) {
  return side == mars::Side::Martians ? colour::kMartian : colour::kBlue;
}
Colour colour_of(mars::Zone zone);

Rect rect_of(mars::Square square);
Rect rect_of(mars::Spot spot);
// Of one that is on the board. Figures shrink as a square fills.
Rect token_of(const mars::Position& position, mars::FigureId figure);

// "mars-card-heat-ray"
std::string picture_of(std::string_view kind, std::string_view name);
std::string scenery_on(mars::Square square);                             // its picture
void stand(Canvas& canvas, Rect token, mars::Side side, Colour colour);  // what a figure stands on

}  // namespace ui::mars_table
