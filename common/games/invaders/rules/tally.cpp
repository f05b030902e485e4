#include "common/games/invaders/rules/tally.hpp"

namespace invaders {

Tally tally_of(const CardSet& set, const View& view) {
  const Position position{.set = set, .board = view.board};
  const Powers powers = position.powers();
  const PerZone<Front> fronts = position.fronts(powers);
  Tally tally{.powers = {powers.begin(), powers.end()},
              .attack_drain = position.next_attack_drain(fronts)};
  for (const Zone zone : kZones) {
    tally.zones[zone] = {.power = position.zone_power(zone), .front = fronts[zone]};
    if (position.column_has(Side::Mankind, zone, Lasting::Rule::Counterattack)) {
      tally.zones[zone].counterattack = position.counterattack(zone);
    }
  }
  tally.hand_costs.reserve(view.hand.size());
  for (const CardId card : view.hand) tally.hand_costs.push_back(position.cost(card));
  return tally;
}

}  // namespace invaders
