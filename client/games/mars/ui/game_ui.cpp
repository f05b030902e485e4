#include "client/games/mars/ui/game_ui.hpp"

#include "client/games/mars/ui/menu.hpp"
#include "client/games/mars/ui/screen.hpp"

namespace ui {

GameUi mars_ui() {
  using enum mars::Side;
  return {.sides = {{mars::kSideCodes[Martians], mars_table::colour_of(Martians)},
                    {mars::kSideCodes[Humans], mars_table::colour_of(Humans)}},
          .pages = {GamePage::Rules},
          .picture = "mars-card-heat-ray",
          .pitch = Phrase("A skirmish with figures and dice in a ruined town."),
          .menu = make<GameMenu, mars_table::MarsMenu>,
          .screen = make<GameScreen, mars_table::MarsScreen>,
          .scenarios = mars_table::scenarios_at};
}

}  // namespace ui
