#include "client/ui/game/game_ui.hpp"

namespace ui {

namespace {

GameUi::Side look_of(std::string_view code) {
  for (const GameUi& game : game_uis()) {
    const auto found = std::ranges::find(game.sides, code, &GameUi::Side::code);
    if (found != game.sides.end()) return *found;
  }
  return {.colour = colour::kSoft};
}

}  // namespace

const GameUi& game_ui(client::GameId game) { return game_uis()[std::to_underlying(game)]; }

Colour side_colour(std::string_view side) { return look_of(side).colour; }

void side_plate(Canvas& canvas, Rect rect, std::string_view side, float strength) {
  const GameUi::Side look = look_of(side);
  if (look.plate != nullptr) {
    look.plate(canvas, rect, look.colour.faded(strength));
    return;
  }
  canvas.fill(rect, look.colour.faded(0.1F), kCardRounding);
  canvas.outline(rect, look.colour.faded(strength), kCardRounding);
}

}  // namespace ui
