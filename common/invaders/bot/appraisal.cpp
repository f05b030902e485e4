#include "common/invaders/bot/appraisal.hpp"

#include <cmath>

namespace invaders {
namespace {

constexpr double kPowerPoint = 3.0;
constexpr double kTypicalTurnsInPlay = 4.0;

// +1 if harm to `whose` is good for the owner, -1 if bad.
double favour(Whose whose) {
  if (whose == Whose::Both) return 0.2;  // it is played only when it suits
  return whose == Whose::Enemy ? 1.0 : -1.0;
}

double cards_reached(const Selector& cards) {
  if (cards.pick == Selector::Pick::Some) return cards.count;
  const bool single = cards.pick == Selector::Pick::Self || cards.is == Tags(Tag::Hero);
  return single ? 1.0 : 2.0;
}

}  // namespace

double worth_of(const Effect& effect, Side owner) {
  const double amount = effect.amount;
  const double invaders_gain = owner == Side::Invader ? 1.0 : -1.0;
  switch (effect.verb) {
    case Verb::Draw: return -favour(effect.who) * amount * (kCardInHand - 0.8);
    case Verb::Drain: return favour(effect.who) * amount;
    case Verb::Discard: return favour(effect.who) * amount * kCardInHand;
    case Verb::Recycle: return amount;
    case Verb::Destroy:
    case Verb::Sacrifice: {
      const double each = effect.cards->is == Tags(Tag::Hero) ? 4.0 : 7.0;
      return (effect.cards->of == Whose::Own ? -each : each) * cards_reached(*effect.cards);
    }
    case Verb::Power: return std::abs(amount) * kPowerPoint * 0.7 * cards_reached(*effect.cards);
    case Verb::Damage: return invaders_gain * amount * 4.5;
    case Verb::Repair: return -invaders_gain * amount * 2.0;
    case Verb::Plot: return invaders_gain * amount * 3.5;
    case Verb::Tokens:
    case Verb::Ops: return std::abs(amount) * 0.7;
    case Verb::Move: return 0.6;
    case Verb::Redraw:
    case Verb::Retaliate:
    case Verb::Snatch: return 0.0;
  }
  std::unreachable();
}

double worth_in_hand(const CardSet& set, CardId id) {
  const Card& card = set[id];
  const auto script = [&](std::optional<ScriptId> text) {
    double sum = 0;
    if (!text) return sum;
    for (const Effect& effect : set[*text]) sum += worth_of(effect, card.side());
    return sum;
  };
  double worth = kPowerPoint * card.power.value_or(0) + script(card.on_play) +
                 script(card.on_entry) + kTypicalTurnsInPlay * script(card.every_turn) +
                 std::min(card.prevents, 6) + card.tokens;
  if (card.cancels) worth += card.cancels->empty() ? 9.0 : 6.0;
  for (const Ability& ability : card.abilities) {
    worth += script(ability.script) * (ability.sacrifice ? 0.7 : 2.5);
  }
  for (const Lasting& lasting : card.lasting) {
    worth += lasting.rule == Lasting::Rule::WinAt ? 16.0 : 2.5;
  }
  return worth - 0.8 * (kCardInHand * card.cost.discard + card.cost.drain);
}

}  // namespace invaders
