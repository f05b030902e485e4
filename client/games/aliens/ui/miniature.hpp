#pragma once

#include "client/ui/game/map_key.hpp"
#include "common/games/aliens/content/mission.hpp"

namespace ui::aliens_table {

// A mission's floor, start, spawn points and goals, at the size of a thumbnail.
void draw_miniature(Canvas& canvas, Rect rect, const aliens::Mission& mission);
MapKey miniature_key();

}  // namespace ui::aliens_table
