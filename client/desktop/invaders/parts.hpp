#pragma once

// The parts of the table, each in a file of its own name.

#include "client/desktop/invaders/table_frame.hpp"

namespace desktop {

std::optional<Intent> draw_sidebar(TableFrame& frame);  // after all that can be pointed at

// dialogs.cpp: a losing move, the menu, a take-back, or the result.
bool has_dialog(const TableFrame& frame);
std::optional<Intent> draw_dialog(TableFrame& frame);

// hint.cpp
void draw_hint_button(TableFrame& frame, Rect rect);
void draw_hint_mark(TableFrame& frame);  // after all that offers an option

void draw_player_bar(TableFrame& frame, Rect rect, invaders::Side side);
void draw_tracks(TableFrame& frame);
void draw_zones(TableFrame& frame);
void draw_hand(TableFrame& frame);
void draw_prompt(TableFrame& frame);  // after all that can set a remark
void draw_pile(TableFrame& frame, invaders::Side side);
void draw_log(TableFrame& frame, Rect rect);
void draw_inspector(TableFrame& frame, Rect rect);

}  // namespace desktop
