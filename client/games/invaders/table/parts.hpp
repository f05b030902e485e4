#pragma once

// The parts of the table, each in a file of its own name unless another is given.

#include "client/games/invaders/table/table_frame.hpp"
#include "client/ui/widgets/controls.hpp"

namespace ui {

void draw_player_bar(TableFrame& frame, invaders::Side side);
// In place of both of those, the plot track and the heroes.
void draw_compact_bar(TableFrame& frame);
void draw_strategies(TableFrame& frame, Rect row, invaders::Side side);
void draw_plot_track(TableFrame& frame);
void draw_plot_action(TableFrame& frame);  // plot_track.cpp
void draw_heroes(TableFrame& frame);
void draw_zones(TableFrame& frame);
void draw_front(TableFrame& frame, invaders::Zone zone);
void draw_column(TableFrame& frame, invaders::Side side, invaders::Zone zone, bool is_being_chosen);
const invaders::Aim* current_aim(const invaders::View& view);  // column.cpp
void draw_pending(TableFrame& frame);
void draw_hand(TableFrame& frame);
void draw_carried_card(TableFrame& frame);  // hand.cpp
void draw_pile(TableFrame& frame, invaders::Side side);

// After all that can be pointed at.
void draw_main_button(TableFrame& frame);  // prompt.cpp
void draw_prompt(TableFrame& frame);
void draw_forecast(TableFrame& frame);
void draw_chance_bar(TableFrame& frame);  // for a spectator
void draw_sidebar(TableFrame& frame);
void draw_inspector(TableFrame& frame);  // last, over the table
void draw_enlarged(TableFrame& frame);   // inspector.cpp

// ways.cpp. They are cut from the top of the area.
void draw_ways(TableFrame& frame, Rect& area, invaders::Side side);

// coach.cpp: a lesson's step, a tip, or on a compact stage a scene's note.
bool has_coach(const TableFrame& frame);
void draw_guidance_in_sidebar(TableFrame& frame, Rect& room);  // from its foot
// On a compact stage it takes the place of the prompt and the hand. Says whether it has.
bool draw_guidance_over_hand(TableFrame& frame);

// hint.cpp
void draw_hint_mark(TableFrame& frame);  // after all that offers an option

// motion.cpp: the clip that is being shown.
const invaders::View& view_during(const client::Clip& clip);
// How far the clip has pushed a card from its slot. Nothing: it is in the air.
std::optional<Point> displacement_of(const TableFrame& frame, const invaders::Piece& piece);
Point shake_of(const TableFrame& frame);  // of the whole board
float plot_marker(const TableFrame& frame);
void draw_motion(TableFrame& frame);

// dialogs.cpp: a losing move, the menu, a take-back, or the result.
bool has_dialog(const TableFrame& frame);
std::optional<Intent> draw_dialog(TableFrame& frame);

}  // namespace ui
