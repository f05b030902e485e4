#include "common/games/mars/bot/goals.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "common/games/mars/bot/worth.hpp"

namespace mars {
namespace {

// Each is for one step nearer.
constexpr float kTowardsEnemies = 0.04F;
constexpr float kTowardsQuarry = 0.008F;  // times its bounty
constexpr float kTowardsAnExit = 0.5F;
constexpr float kTowardsThePrize = 1.6F;
constexpr float kEscorting = 0.09F;
constexpr float kTowardsAZone = 0.24F;
constexpr float kCounterFalloff = 0.72F;

constexpr float kImpatience = 0.4F;  // with each round, or two wary sides would never meet
constexpr float kHuntingAmongZones = 0.4F;
constexpr float kCounterInSight = 0.25F;  // as a share of one that is picked up
constexpr float kZoneToTake = 1.2F;
constexpr float kZoneToHold = 1;
constexpr float kGuardingThePrize = 0.35F;
constexpr int kThreatening = 4;  // steps

}  // namespace

Goals::Lure Goals::lure(Squares squares, float worth) const {
  if (squares.empty()) return {};
  return {steps_to(position_.field.terrain, squares), worth, squares};
}

Goals::Goals(const Position& position, Side side) : position_(position), side_(side) {
  const Field& field = position.field;
  const Scenario& scenario = position.scenario;
  const Figures enemies = field.on_board(enemy_of(side));
  const Squares expected = position.scenario.zones[side == Side::Martians ? Zone::Blue : Zone::Red];
  enemies_ = lure(enemies.empty() ? expected : position.squares_of(enemies),
                  kTowardsEnemies * (1 + kImpatience * static_cast<float>(field.round)));
  if (!enemies.empty()) {
    const auto bounty = [&](FigureId id) { return bounty_on(position, id); };
    const float most = bounty(*std::ranges::max_element(enemies, {}, bounty));
    quarry_ =
        lure(position.squares_of(enemies.where([&](FigureId id) { return bounty(id) >= most; })),
             kTowardsQuarry * most);
  }
  if (scenario.has_counters) {
    counter_worth_ = kVictoryPoint * (field.counters.collected[side] > 0 ? 1 : 0.7F);
    counters_ = lure(field.counters.face_down | field.counters.face_up[side] |
                         position.squares_of(field.civilians()),
                     kCounterInSight * counter_worth_);
  }
  if (scenario.uplink) prize_ = lure({scenario.uplink->square}, kTowardsThePrize);
  if (field.loot_dropped) prize_ = lure({*field.loot_dropped}, kTowardsThePrize);

  if (scenario.loot) exits_.push_back(lure(scenario.loot->exits, 0));
  for (std::uint8_t points = 1; points <= kWinningPoints && !scenario.leavers.empty(); ++points) {
    const Squares squares =
        kEdge.where([&](Square each) { return scenario.exit_points[each] == points; });
    if (!squares.empty())
      exits_.push_back(lure(squares, kVictoryPoint * static_cast<float>(points)));
  }
  for (const Zone zone : scenario.conquest ? scenario.conquest->zones : ZoneSet{}) {
    const Squares squares = scenario.zones[zone];
    const bool is_threatened = std::ranges::any_of(
        squares, [&](Square each) { return enemies_.steps[each] <= kThreatening; });
    if (!field.zones[side].contains(zone)) {
      zones_.push_back(lure(squares, kZoneToTake));
    } else if (is_threatened) {
      zones_.push_back(lure(squares, kZoneToHold));
    }
  }
}

// A lover must go where the other goes.
bool Goals::is_leaving(FigureId figure) const {
  const Field& field = position_.field;
  return position_.scenario.leavers.contains(field.figures[figure].profile) ||
         (field.loot_carrier &&
          (field.loot_carrier == figure || field.loot_carrier == position_.lover_of(figure)));
}

float Goals::hunt(FigureId figure, Square square) const {
  const std::optional<Gun>& gun = position_.profile(figure).gun;
  const int near_enough = gun ? std::max(gun->shortest, std::min(gun->longest, 3)) : 0;
  const auto toil = [&](const Lure& prey) {
    return prey.worth * static_cast<float>(std::max(0, prey.steps[square] - near_enough));
  };
  return -toil(enemies_) - toil(quarry_);
}

float Goals::run_for_it(Square square) const {
  float best = std::numeric_limits<float>::lowest();
  for (const Lure& exit : exits_) {
    best = std::max(best, exit.worth - kTowardsAnExit * static_cast<float>(exit.steps[square]));
  }
  return best;
}

float Goals::uplink(FigureId figure, Square square) const {
  if (prize_.squares.empty()) return 0;
  const auto steps = static_cast<float>(prize_.steps[square]);
  const std::optional<Uplink>& goal = position_.scenario.uplink;
  const bool is_wanted_there =
      goal ? goal->by == position_.field.figures[figure].profile
           : side_ == Side::Humans && position_.profile(figure).rank == Rank::Hero;
  if (is_wanted_there) return -prize_.worth * steps;
  const bool guards = goal && side_ == Side::Martians && prize_.squares.contains(square) &&
                      position_.in(square, side_).without(figure).count() < 2;
  return (guards ? kGuardingThePrize : 0) - kEscorting * steps;
}

// A zone is worth less to each further figure in it.
float Goals::zones(FigureId figure, Square square) const {
  float best = zones_.empty() ? 0 : std::numeric_limits<float>::lowest();
  for (const Lure& zone : zones_) {
    const Figures there = position_.in(zone.squares) & position_.field.forces[side_];
    const float crowding = 1 + static_cast<float>(there.without(figure).count()) / 3;
    best = std::max(best,
                    zone.worth / crowding - kTowardsAZone * static_cast<float>(zone.steps[square]));
  }
  return best;
}

float Goals::pull(FigureId figure, Square square) const {
  if (!exits_.empty() && is_leaving(figure)) return run_for_it(square);
  float pull = uplink(figure, square) + zones(figure, square);
  pull += hunt(figure, square) * (zones_.empty() ? 1 : kHuntingAmongZones);
  if (!counters_.squares.empty()) {
    pull +=
        counters_.worth * std::pow(kCounterFalloff, static_cast<float>(counters_.steps[square]));
  }
  return pull;
}

std::optional<int> Goals::steps_left(FigureId figure, Square square) const {
  const std::optional<Uplink>& uplink = position_.scenario.uplink;
  if (uplink && uplink->by == position_.field.figures[figure].profile) return prize_.steps[square];
  if (exits_.empty() || !is_leaving(figure)) return std::nullopt;
  const auto steps = [&](const Lure& exit) { return exit.steps[square]; };
  return steps(*std::ranges::min_element(exits_, {}, steps));
}

float Goals::pickings(FigureId figure, Square square) const {
  const Field& field = position_.field;
  float worth = 0;
  if (counters_.squares.contains(square)) {
    worth = field.counters.face_down.contains(square) ? counter_worth_ / 2 : counter_worth_;
  }
  if (field.loot_dropped == square && side_ == Side::Humans &&
      position_.profile(figure).rank == Rank::Hero) {
    worth += kVictoryPoint;
  }
  return worth;
}

}  // namespace mars
