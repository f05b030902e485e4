#pragma once

#include <functional>
#include <string>

#include "client/core/history.hpp"

namespace client {

struct BestResult {
  bool is_a_win = false;
  std::string text;
};

// Among the player's own matches that `counts` accepts. A win against a person is the best, then
// one against a stronger bot, and then a shorter one.
BestResult best_result(const History& history,
                       const std::function<bool(const History::Match&)>& counts);

}  // namespace client
