#include "common/games/mars/bot/standing.hpp"

#include "common/games/mars/bot/worth.hpp"

namespace mars {
namespace {

constexpr float kZoneHeld = 1.5F;
constexpr float kCardHeld = 0.15F;
constexpr float kRowCard = 0.4F;

}  // namespace

// A hero who has lost points has paid that share of their bounty already.
float standing(const Position& position, Side side, Tactics& tactics) {
  const Field& field = position.field;
  float total = kVictoryPoint * static_cast<float>(field.victory_points[side]) +
                kZoneHeld * static_cast<float>(field.zones[side].count()) +
                kCardHeld * static_cast<float>(field.hand_sizes[side]);
  if (position.scenario.has_counters && field.counters.collected[side] > 0)
    total += kVictoryPoint / 2;
  for (const Row& row : field.rows)
    total += row.side == side ? kRowCard * static_cast<float>(row.cards) : 0;
  for (const FigureId id : field.on_board(side)) {
    const float health = static_cast<float>(field.figures[id].heroic_points + 1) /
                         static_cast<float>(position.profile(id).heroic_points + 1);
    const bool is_leaving = position.scenario.leavers.contains(field.figures[id].profile);
    total += health * usefulness(position, id) - (1 - health) * bounty_on(position, id) +
             tactics.footing(id, position.square_of(id)) / (is_leaving ? 2.0F : 1.0F);
    if (position.is_rattled(id)) total -= kRattling;
    if (!field.marked.contains(id)) total += kLostActivation;
  }
  return total + static_cast<float>((position.ready(side) - field.on_board()).count());
}

}  // namespace mars
