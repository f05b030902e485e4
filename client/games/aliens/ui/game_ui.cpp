#include "client/games/aliens/ui/game_ui.hpp"

#include "client/games/aliens/ui/menu.hpp"
#include "client/games/aliens/ui/screen.hpp"

namespace ui {

GameUi aliens_ui() {
  return {.sides = {{aliens::kMarines, colour::kMarine}, {aliens::kAliens, colour::kHive}},
          .pages = {GamePage::Rules},
          .picture = "aliens-victory-aliens",
          .pitch = Phrase("One to six players lead a squad together against the hive."),
          .menu = make<GameMenu, aliens_table::AliensMenu>,
          .screen = make<GameScreen, aliens_table::AliensScreen>,
          .scenarios = aliens_table::missions_at};
}

}  // namespace ui
