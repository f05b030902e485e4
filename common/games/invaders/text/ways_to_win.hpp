#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/games/invaders/rules/view.hpp"

namespace invaders {

// One of section 4's conditions, as a stock that the winner runs down.
struct WayToWin {
  Ending ending{};
  std::string_view name;
  std::optional<int> left;  // none: it needs a card that is not in play
  int whole = 1;

  float nearness() const;  // from 0 to 1
  bool is_near() const;
  std::string status() const;
};

std::string ways_heading(Side winner);  // "Mankind wins by"
std::string explanation_of(Ending ending);
std::vector<WayToWin> ways_to_win(const CardSet& set, const View& view, Side winner);

}  // namespace invaders
