#include "common/games/invaders/cards/strategies.hpp"

#include <utility>

namespace invaders {
namespace {

Selector one(Whose of, Tags is) {
  return {.pick = Selector::Pick::Some, .count = 1, .of = of, .is = is};
}

Effect by(Verb verb, int amount) { return {.verb = verb, .amount = amount}; }

}  // namespace

Script strategy_script(Strategy strategy, const SetValues& values) {
  using enum Verb;
  switch (strategy) {
    case Strategy::OpsCentre:
      return {{.verb = Move, .cards = one(Whose::Own, values.ops_centre_moves)}};
    case Strategy::Autopsies: return {by(Recycle, 5), by(Plot, +1)};
    case Strategy::Chainmail: return {};
    case Strategy::Retribution:
      return {{.verb = Sacrifice, .cards = one(Whose::Own, values.retribution_sacrifices)},
              {.verb = Retaliate}};
    case Strategy::CleanSlate:
    case Strategy::IceCaps: return {{.verb = Redraw}};
    case Strategy::IndianOcean: return {by(Draw, 3), by(Plot, -2)};
    case Strategy::Moon: return {by(Draw, 2), by(Plot, -2)};
    case Strategy::Pods: return {{.verb = Snatch, .cards = one(Whose::Enemy, values.pods_snatch)}};
    case Strategy::Atmosphere: return {by(Recycle, 5), by(Plot, -1)};
  }
  std::unreachable();
}

}  // namespace invaders
