#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "client/core/games.hpp"
#include "client/ui/chrome/table_draft.hpp"
#include "client/ui/game/game_menu.hpp"
#include "client/ui/game/preparation.hpp"
#include "client/ui/game/scene.hpp"

namespace ui {

// All that the window knows of a game.
struct GameUi {
  struct Side {
    std::string_view code;
    Colour colour;
    void (*plate)(Canvas&, Rect, Colour edge) = nullptr;  // null: a plain rounded one
  };

  // A scripted first game, as one side.
  struct Lesson {
    std::string_view side;
    std::string_view picture;
    Phrase aim;
  };

  std::vector<Side> sides;
  std::vector<GamePage> pages;  // that a menu may offer

  // On the home page, if it is the headline game.
  std::string (*credit)() = nullptr;
  // On the Learn page. A game with none has a guide to its first game.
  std::vector<Lesson> lessons;
  // On the home page too.
  std::string_view picture;
  std::optional<Phrase> pitch;

  std::unique_ptr<GameMenu> (*menu)() = nullptr;
  std::unique_ptr<GameScreen> (*screen)() = nullptr;
  std::unique_ptr<Scene> (*tutorial)(std::string_view side) = nullptr;  // if it has lessons
  // If it has scenarios: that of each of a table's variants.
  std::vector<ScenarioSummary> (*scenarios)(const client::Seating&,
                                            const client::Variants&) = nullptr;
  // If it has built decks.
  std::unique_ptr<Preparation> (*preparation)(Preparation::Context) = nullptr;
};

// For a descriptor's functions.
template <class Base, class Derived, class... Arguments>
std::unique_ptr<Base> make(Arguments... arguments) {
  return std::make_unique<Derived>(std::move(arguments)...);
}

// The build defines this, from its list of games and in the order of client::known_games().
std::span<const GameUi> game_uis();

const GameUi& game_ui(client::GameId game);

// By a side's code.
Colour side_colour(std::string_view side);
void side_plate(Canvas& canvas, Rect rect, std::string_view side, float strength);

}  // namespace ui
