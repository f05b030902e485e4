#pragma once

#include <vector>

#include "client/ui/chrome/table_draft.hpp"
#include "client/ui/game/game_menu.hpp"
#include "client/ui/game/map_key.hpp"

namespace ui {

// A scenario or a mission, as it is offered.
struct ScenarioTile {
  std::string name;  // its landmark's
  ScenarioSummary summary;
  std::function<bool(const client::History::Match&)> was_played_in;
  std::function<void()> pick;
  bool is_picked = false;
};

// Shows each one's map and goal, and the player's best result in it. Picking one closes it.
std::unique_ptr<MenuPage> scenario_page(std::string heading, std::vector<ScenarioTile> tiles,
                                        MapKey key, const MenuPage::Context& context);

// In a form, for the one that is picked. Says whether the page is wanted.
bool scenario_button(Canvas& canvas, Rect& area, const ScenarioSummary& picked);
// The same where it is picked by its number: its map, title and goal.
void draw_scenario_summary(Canvas& canvas, Rect& area, const ScenarioSummary& picked);

}  // namespace ui
