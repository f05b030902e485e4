#include "client/games/aliens/ui/light.hpp"

#include <algorithm>

namespace ui::aliens_table {

using namespace aliens;

void Light::follow(const Position& position) {
  constexpr float kFalloff = 0.08F;  // with each square
  constexpr float kDimmest = 0.45F;
  Scene scene{.mission = position.field.mission, .closed = position.closed_doors()};
  for (const CharacterId id : position.on_board())
    scene.torches.push_back(position.field[id].square);
  if (scene == scene_) return;
  scene_ = std::move(scene);

  const Map& map = position.map();
  const Obstacles obstacles = position.obstacles();
  brightness_ = {};
  for (const Square torch : scene_.torches) {
    for (const Square square : map.floor()) {
      const float light =
          std::max(kDimmest, 1 - kFalloff * static_cast<float>(range(torch, square)));
      if (light > brightness_[square] && map.may_have_sight(torch, square) &&
          map.has_sight(torch, square, obstacles)) {
        brightness_[square] = light;
      }
    }
  }
  // Furniture is lit from the floor beside it.
  for (const Square square : map.floor()) {
    for (const Direction way : kOrthogonals) {
      if (map.plan().edge(square, way) != Edge::Open || map.is_floor(beside(square, way))) continue;
      float& light = brightness_[beside(square, way)];
      light = std::max(light, brightness_[square]);
    }
  }
}

}  // namespace ui::aliens_table
