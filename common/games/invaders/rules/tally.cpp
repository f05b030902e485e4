#include "common/games/invaders/rules/tally.hpp"

namespace invaders {

Tally tally_of(const CardSet& set, const View& view) {
  const Position position{.set = set, .board = view.board};
  Tally tally{.attack_drain = position.next_attack_drain()};
  for (const Zone zone : kZones) {
    tally.zones[zone] = {.power = position.zone_power(zone), .front = position.front(zone)};
    if (position.column_has(Side::Mankind, zone, Lasting::Rule::Counterattack)) {
      tally.zones[zone].counterattack = position.counterattack(zone);
    }
  }
  for (const int power : position.powers()) tally.powers.push_back(power);
  for (const CardId card : view.hand) tally.hand_costs.push_back(position.cost(card));
  return tally;
}

}  // namespace invaders
