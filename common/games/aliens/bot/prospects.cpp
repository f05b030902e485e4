#include <cmath>

#include "common/games/aliens/bot/orders.hpp"
#include "common/games/aliens/bot/peril.hpp"
#include "common/games/aliens/bot/shortlist.hpp"
#include "common/games/aliens/bot/weights.hpp"
#include "common/games/aliens/rules/goals.hpp"

namespace aliens {
namespace {

// In characters, as the weights are.
float standing(const Position& position) {
  const Field& field = position.field;
  float worth =
      weights::kCardPrice * static_cast<float>(field.endurance.deck + field.endurance.life());
  for (const CharacterId each : position.squad()) {
    worth += worth_of_a_life(position) * (field[each].is_down ? 1 - weights::kFalling : 1);
  }
  for (const Hand& hand : field.endurance.hands) {
    worth += weights::kInHand * static_cast<float>(hand.count());
  }
  for (const EnemyId each : field.present) {
    worth -=
        weights::kKill * static_cast<float>(field[each].is_alien() ? 1 + field[each].tokens : 2);
  }
  if (const Characters there = position.on_board(); !there.empty()) {
    const Stand any = position.stand_of(there.front());
    worth -= Peril(position, any.character).with_mover_on(any.square);
    worth -= weights::kStep * static_cast<float>(there.count() * Orders(position).steps_left());
  }
  return worth;
}

}  // namespace

float prospects(const Position& position) {
  constexpr float kEvenChance = 2;
  constexpr float kSpread = 3;
  if (position.flow.result) return position.flow.result == Ending::Complete ? 1 : 0;
  const float lead = (standing(position) / worth_of_a_life(position) - kEvenChance) / kSpread;
  return 0.5F + 0.45F * std::tanh(lead / 2);
}

}  // namespace aliens
