#pragma once
// Where the parts of the Aliens table lie on the stage, and which picture each thing has.

#include "client/ui/widgets/canvas.hpp"
#include "client/ui/widgets/passages.hpp"
#include "common/games/aliens/rules/position.hpp"

namespace ui::colour {

inline constexpr Colour kMarine{0xa9d98c};
inline constexpr Colour kHive{0xc792ff};

}  // namespace ui::colour

namespace ui::aliens_table {

namespace place {
inline constexpr Rect kMission{14, 14, 262, 332};
inline constexpr Rect kOrders{22, 350, 246, 60};
inline constexpr Rect kRoster{14, 414, 262, 474};
inline constexpr Rect kEndurance{286, 14, 600, 52};
inline constexpr Rect kTracker{894, 14, 276, 52};
inline constexpr Rect kZoom{1178, 14, 128, 52};
inline constexpr Rect kPoint{1106, 98, 190, 44};
inline constexpr Rect kMapFrame{286, 72, 1020, 650};  // with its rulers
inline constexpr Rect kMap{310, 92, 992, 626};
inline constexpr Rect kBanner{400, 96, 812, 52};
inline constexpr Rect kHand{286, 728, 1020, 42};
inline constexpr Rect kButtons{286, 776, 1020, 44};
inline constexpr Rect kPrompt{286, 826, 1020, 62};
inline constexpr Rect kSheet{286, 72, 1020, 748};  // the rules, laid over the table
}  // namespace place

Colour colour_of(aliens::CardKind kind);
Colour colour_of(aliens::Threat threat);
// A hero's is its player's. Grunts are grey, and have no star.
Colour colour_of(std::optional<game::Seat> player);

std::string_view picture_of(const aliens::Card& card);
std::string_view picture_of(aliens::Breed breed);
std::string_view picture_of(aliens::Prop::Kind kind);
void draw_portrait(Canvas& canvas, Rect rect, const aliens::Character& character, Colour ring,
                   float opacity = 1);

}  // namespace ui::aliens_table
