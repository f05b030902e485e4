#pragma once

#include "client/desktop/widgets/canvas.hpp"
#include "common/aliens/rules/setup.hpp"

namespace desktop::squad {

inline constexpr float kPickerHeight = 128;

void pick_mission(Canvas& canvas, Rect box, aliens::Setup& setup);
void pick_players(Canvas& canvas, Rect row, aliens::Setup& setup);
// In a panel no taller than it needs.
void describe_mission(Canvas& canvas, Rect box, const aliens::Setup& setup);

}  // namespace desktop::squad
