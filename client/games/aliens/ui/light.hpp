#pragma once

#include "common/games/aliens/rules/position.hpp"

namespace ui::aliens_table {

// The squad's torches: a square is lit if any of them sees it, and more so if it is near.
class Light {
 public:
  void follow(const aliens::Position& position);  // it is worked out only when something has moved
  float on(aliens::Square square) const { return brightness_[square]; }  // from 0 to 1

 private:
  struct Scene {
    aliens::MissionId mission{};
    std::vector<aliens::Square> torches;
    aliens::Doors closed;

    friend bool operator==(const Scene&, const Scene&) = default;
  };

  Scene scene_;
  aliens::PerSquare<float> brightness_;
};

}  // namespace ui::aliens_table
