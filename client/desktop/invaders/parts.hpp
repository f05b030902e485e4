#pragma once

// The parts of the table, each in a file of its own name.

#include "client/desktop/invaders/table_frame.hpp"

namespace desktop {

void draw_player_bar(TableFrame& frame, Rect rect, invaders::Side side);
void draw_tracks(TableFrame& frame);
void draw_zones(TableFrame& frame);
void draw_hand(TableFrame& frame);
void draw_prompt(TableFrame& frame);  // after all that can set a hint
void draw_pile(TableFrame& frame, invaders::Side side);
void draw_log(TableFrame& frame, Rect rect);
void draw_inspector(TableFrame& frame, Rect rect);  // after all that can be pointed at

}  // namespace desktop
