#pragma once

#include <optional>
#include <vector>

#include "common/games/invaders/rules/position.hpp"
#include "common/games/invaders/rules/view.hpp"

namespace invaders {

// The sums that a table shows. The server sends them with each view, so that a screen never
// applies a rule itself.
struct Tally {
  struct ZoneSums {
    int power = 0;
    Front front;
    std::optional<Front> counterattack;  // I11.8

    friend bool operator==(const ZoneSums&, const ZoneSums&) = default;
  };

  PerZone<ZoneSums> zones;
  std::vector<int> powers;       // of Board::pieces
  std::vector<Cost> hand_costs;  // of View::hand
  int attack_drain = 0;

  friend bool operator==(const Tally&, const Tally&) = default;
};

Tally tally_of(const CardSet& set, const View& view);

}  // namespace invaders
