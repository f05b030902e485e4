#pragma once

// A decision as a player is shown it: each option, with the odds of any attack that it makes.

#include <vector>

#include "common/games/mars/rules/pools.hpp"
#include "common/games/mars/rules/view.hpp"

namespace mars {

// One test against another, with no further cards. A kill may only cost a heroic point.
struct Forecast {
  FigureId target{};
  std::optional<Sight> sight;  // for a figure's shot
  Pool attack;
  Pool defence;
  bool is_fought_back = false;
  float kills = 0;
  float rattles = 0;    // as armour saves it
  float backfires = 0;  // the attacker is killed

  friend bool operator==(const Forecast&, const Forecast&) = default;
};

Forecast forecast_shot(FigureId target, Pool attack, Pool defence, int armour);
Forecast forecast_shot(const Position& position, FigureId shooter, const Gun& gun, Sight sight,
                       FigureId target, Edge edge, PerSide<std::uint8_t> boosts = {});
Forecast forecast_strike(const Position& position, const Strike& strike, FigureId target);
Forecast forecast_fight(const Position& position, const Duel& fight);
Forecast forecast_duel(const Position& position, const Duel& duel);  // a shot, in a volley

struct Offer {
  Option option;
  std::vector<Forecast> forecasts;

  friend bool operator==(const Offer&, const Offer&) = default;
};
inline constexpr std::size_t kMaxForecasts = 12;

struct Briefing {
  Prompt prompt{};
  std::vector<Offer> offers;

  friend bool operator==(const Briefing&, const Briefing&) = default;
};

// For a view whose player is being asked.
Briefing brief(const Content& content, const View& view);

}  // namespace mars
