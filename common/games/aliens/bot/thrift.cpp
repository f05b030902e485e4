#include "common/games/aliens/bot/thrift.hpp"

#include <cmath>

#include "common/games/aliens/bot/weights.hpp"

namespace aliens {
namespace {

constexpr float kAmpleDeck = 40;
constexpr float kArming = 0.5F;
constexpr float kGadget = 0.05F;
constexpr base::EnumArray<Stat, float, 5> kPointOf{{0.08F, 0.08F, 0.01F, 0.1F, 0.025F}};

float worth_of_weapon(const Position& position, CharacterId character, const Weapon& weapon) {
  const Weapon* const primary = position.weapon(character, Slot::Primary);
  const bool is_armed = primary != nullptr || position.weapon(character, Slot::Backup) != nullptr;
  const float power = static_cast<float>(weapon.hits + (weapon.has(Keyword::FullAuto) ? 2 : 0)) /
                      static_cast<float>(std::max(1, weapon.attack_cost));
  if (!is_armed) return kArming + kGadget * power;
  if (!weapon.has(Keyword::Backup)) return 2 * kGadget * power;
  return primary && primary->has(Keyword::Cumbersome) ? kArming / 2 : 0;
}

}  // namespace

// A card in the deck can be spent twice: once to the exhaust pile, and once from it (A3.5).
float price_of(const Position& position, int cards) {
  const Endurance& endurance = position.field.endurance;
  if (cards > 0 && cards >= endurance.deck + endurance.life()) return kMaxCharacters;
  const float left = static_cast<float>(endurance.deck + endurance.life()) / (2 * kAmpleDeck);
  return static_cast<float>(cards) * weights::kCardPrice *
         std::exp(weights::kScarcity * std::max(0.0F, 1 - left));
}

float gain_of_recycling(const Position& position, int cards) {
  return price_of(position, 1) *
         static_cast<float>(std::min<int>(cards, position.field.endurance.exhausted));
}

float gain_of_drawing(const Position& position, Seat seat) {
  const Endurance& endurance = position.field.endurance;
  if (static_cast<float>(endurance.deck) < weights::kThinDeck) return -weights::kInHand;
  const Hand unseen = position.unseen_cards();
  float all = 0;
  for (const CardId card : unseen.kinds()) {
    all += worth_in_hand(position, card) * static_cast<float>(unseen[card]);
  }
  const auto held = static_cast<float>(endurance.hands[seat].count());
  const float room = std::max(0.0F, 1 - held / weights::kFullHand);
  return weights::kDraw * room * all / static_cast<float>(unseen.count()) - price_of(position, 1);
}

float worth_in_slot(const Position& position, CharacterId character, CardId card) {
  const Card& printed = position.content[card];
  float worth = 0;
  for (const Stat stat : base::IdSet<Stat>::first(kPointOf.values.size())) {
    worth += kPointOf[stat] * static_cast<float>(printed.bonus[stat]);
  }
  if (printed.ability) {
    const Verb verb = printed.ability->effect.verb;
    worth += verb == Verb::Reroll || verb == Verb::Recycle ? 3 * kGadget : kGadget;
  }
  if (printed.weapon) {
    worth += printed.kind == CardKind::Weapon
                 ? worth_of_weapon(position, character, *printed.weapon)
                 : kGadget * static_cast<float>(printed.weapon->hits);
  }
  return worth * (position.content[character].guardian ? 0.5F : 1);
}

float worth_in_hand(const Position& position, CardId card) {
  const Card& printed = position.content[card];
  if (printed.kind == CardKind::Hazard) return -weights::kHazard;
  if (printed.kind == CardKind::Event) {
    const Effect effect = printed.effect;
    if (effect.verb == Verb::Draw || effect.check == Check::Tech) return weights::kInHand;
    const bool saves_lives = kRollVerbs.contains(effect.verb) || effect.verb == Verb::StandUp;
    return (saves_lives ? 8.0F : 4.0F) * weights::kInHand;
  }
  float best = 0;
  for (const CharacterId character : position.squad()) {
    if (!position.slot_for(character, card)) continue;
    best = std::max(best, worth_in_slot(position, character, card));
  }
  return std::max(0.0F, best - price_of(position, printed.cost));
}

}  // namespace aliens
