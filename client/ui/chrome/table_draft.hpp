#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/core/games.hpp"
#include "client/ui/widgets/canvas.hpp"
#include "common/base/text.hpp"

namespace ui {

// One of the usual clocks, or any other as it was typed.
struct ClockChoice {
  wire::ClockRule picked;
  std::string typed;

  base::Result<wire::ClockRule> rule() const {
    return base::trimmed(typed).empty() ? picked : wire::parse_clock(typed);
  }
};

// A scenario or a mission, in short.
struct ScenarioSummary {
  std::string title;
  std::string goal;
  std::function<void(Canvas&, Rect)> draw_map;
};

// What a host has picked for an open table, and not yet sent.
struct TableDraft {
  wire::TableSettings settings;  // but for the clock and the set-up
  ClockChoice clock;
  client::Variants variants;
  std::vector<ScenarioSummary> scenarios;  // by variant, in a game that has them
  std::string side;
  std::string password;  // empty: as it is
  bool removes_password = false;
  std::string error;
};

}  // namespace ui
