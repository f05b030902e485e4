#include "common/games/mars/bot/worth.hpp"

#include <algorithm>

namespace mars {
namespace {

constexpr float kHero = 1.7F;
constexpr float kSpecialist = 1.45F;
constexpr float kOneWhoComesBack = 0.5F;
constexpr float kKilledBeforeActing = 0.45F;
constexpr float kShareOfItsExit = 0.4F;
// A point that is kept may never be needed.
constexpr float kThrift = 0.6F;

}  // namespace

float usefulness(const Position& position, FigureId figure) {
  const Profile& profile = position.profile(figure);
  const Scenario& scenario = position.scenario;
  if (profile.rank == Rank::Civilian) return 0;
  float worth = profile.skills.count() > 1 ? kSpecialist : 1;
  if (profile.rank == Rank::Hero) {
    worth = kHero;
  } else if (profile.side == Side::Martians && (scenario.reserve || scenario.conquest)) {
    worth *= kOneWhoComesBack;
  }
  if (scenario.leavers.contains(position.field.figures[figure].profile)) {
    worth += kShareOfItsExit * kVictoryPoint *
             static_cast<float>(std::ranges::max(scenario.exit_points));
  }
  return worth;
}

float bounty_on(const Position& position, FigureId victim, Method method,
                std::optional<FigureId> killer) {
  const auto profile_of = [&](FigureId id) { return position.field.figures[id].profile; };
  float points = 0;
  for (const Award& award : position.scenario.awards) {
    if (award.victims.contains(profile_of(victim)) && award.method.value_or(method) == method &&
        (!award.killer || !killer || award.killer == profile_of(*killer))) {
      points += static_cast<float>(award.points) / static_cast<float>(award.per);
    }
  }
  return kVictoryPoint * points;
}

float cost_of_a_hit(const Position& position, FigureId victim, Method method,
                    std::optional<FigureId> killer) {
  return (usefulness(position, victim) + bounty_on(position, victim, method, killer)) /
         static_cast<float>(position.field.figures[victim].heroic_points + 1);
}

float cost_of_a_point(const Position& position, FigureId figure) {
  const bool will_lapse = position.flow.turn.borrowed > 0 && position.is_bereaved(figure);
  return will_lapse ? 0 : kThrift * cost_of_a_hit(position, figure);
}

float worth_of(const Position& position, const Forecast& forecast,
               std::optional<FigureId> attacker) {
  const FigureId target = forecast.target;
  const Method method = forecast.sight || !attacker ? Method::Shot : Method::Fight;
  const bool loses_its_turn =
      !position.field.marked.contains(target) && position.field.figures[target].heroic_points == 0;
  float worth = forecast.kills * (cost_of_a_hit(position, target, method, attacker) +
                                  (loses_its_turn ? kKilledBeforeActing : 0));
  if (!position.is_rattled(target)) worth += forecast.rattles * kRattling;
  if (forecast.is_fought_back) {
    worth -= forecast.backfires * cost_of_a_hit(position, *attacker, Method::Fight, target);
  }
  return worth;
}

float worth_of_fight(const Position& position, Duel fight) {
  fight.fights_back = false;
  const float if_dodged = worth_of(position, forecast_fight(position, fight), fight.attacker);
  if (!may_fight_back(position, fight.defender)) return if_dodged;
  fight.fights_back = true;
  return std::min(if_dodged, worth_of(position, forecast_fight(position, fight), fight.attacker));
}

}  // namespace mars
