#pragma once

#include "common/games/aliens/content/mission.hpp"

namespace ui::aliens_table {

// Gives each room of a map one of six looks, so that rooms which meet at a door differ.
class Rooms {
 public:
  void survey(const aliens::Mission& mission);  // it does nothing for the same one again
  int look_of(aliens::Square square) const { return looks_[square]; }

 private:
  const aliens::Mission* surveyed_ = nullptr;
  aliens::PerSquare<std::uint8_t> looks_;
};

}  // namespace ui::aliens_table
