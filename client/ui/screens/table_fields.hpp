#pragma once

// The settings that a host picks both when opening a table and when changing it. Each takes its
// room off the top of the area.

#include "client/ui/chrome/table_draft.hpp"
#include "client/ui/game/game_ui.hpp"

namespace ui {

ClockChoice choice_of(const wire::ClockRule& clock);
void pick_clock(Canvas& canvas, Rect& area, ClockChoice& clock);
void pick_spectators(Canvas& canvas, Rect& area, client::GameId game, wire::TableSettings& table);
// `anyone` says who finds it if it is listed.
void pick_listing(Canvas& canvas, Rect& area, const std::string& anyone, bool& is_listed);

}  // namespace ui
