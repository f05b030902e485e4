#include "common/games/invaders/bot/appraisal.hpp"

#include <cmath>

#include "common/games/invaders/rules/aiming.hpp"

namespace invaders {
namespace {

// Few drains are larger, so prevention beyond it is mostly lost.
constexpr int kLargeDrain = 6;

// +1 if harm to `whose` is good for the owner, -1 if bad.
float favour(Whose whose) {
  if (whose == Whose::Both) return 0.2F;  // it is played only when it suits
  return whose == Whose::Enemy ? 1 : -1;
}

float cards_reached(const Selector& cards) {
  if (cards.pick == Selector::Pick::Some) return static_cast<float>(cards.count);
  return cards.pick == Selector::Pick::Self || cards.is == Tags(Tag::Hero) ? 1 : 2;
}

float invader_share(const CardSet& set, Tags tags) {
  int copies = 0;
  for (const Card& card : set.cards) {
    if (card.side() == Side::Invader && card.tags.has_any(tags)) copies += card.copies;
  }
  return static_cast<float>(copies) / kStandardDeckSize;
}

// Whether a one-shot's first effect has anything to act on.
bool has_a_use(const Position& position, CardId id) {
  const Card& card = position.set[id];
  if (!card.on_play) return true;
  const Effect& effect = position.set[*card.on_play].front();
  if (effect.verb == Verb::Repair) return position.board.damage != PerZone<std::int16_t>{};
  return !effect.picks_cards() || effect.needs_chosen_zone() ||
         reaches_a_card(position, {.side = card.side(), .card = id}, effect);
}

}  // namespace

Appraisal::Appraisal(const CardSet& set, const Weights& weights)
    : set_(set),
      weights_(weights),
      indian_ocean_share_(invader_share(set, set.values.indian_ocean_surcharges)),
      moon_share_(invader_share(set, set.values.moon_surcharges)) {
  for (const CardId id : set.ids()) {
    const Card& card = set[id];
    played_[id] = worth_played(card);
    each_round_[id] = worth_each_round(card);
    if (card.is_hero()) continue;
    strikes_[id] = std::ranges::any_of(card.abilities, [&](const Ability& ability) {
      return set[ability.script].front().verb != Verb::Move;
    });
    const float share = static_cast<float>(card.copies) / kStandardDeckSize;
    average_[card.side()] += share * std::max(0.0F, net_worth(id));
  }
}

Points Appraisal::worth_of(const Effect& effect, Side owner) const {
  const Weights& w = weights_;
  const auto amount = static_cast<float>(effect.amount);
  const float for_the_invader = owner == Side::Invader ? amount : -amount;
  const Points card = owner == Side::Invader ? w.invader_card : w.mankind_card;
  switch (effect.verb) {
    case Verb::Draw: return -favour(effect.who) * amount * (card - w.drain);
    case Verb::Drain: return favour(effect.who) * amount * w.drain;
    case Verb::Discard: return favour(effect.who) * amount * card;
    case Verb::Recycle: return amount * w.drain;
    case Verb::Destroy:
    case Verb::Sacrifice: {
      const Points each = effect.cards->is == Tags(Tag::Hero) ? w.hero_kill : w.kill;
      return (effect.cards->of == Whose::Own ? -each : each) * cards_reached(*effect.cards);
    }
    case Verb::Power: return std::abs(amount) * w.power_token * cards_reached(*effect.cards);
    case Verb::Damage: return for_the_invader * w.damage;
    case Verb::Repair: return -for_the_invader * w.repair;
    case Verb::Plot: return for_the_invader * w.plot_step;
    case Verb::Tokens: return std::abs(amount) * w.token;
    case Verb::Ops: return amount * w.ops_token;
    case Verb::Move: return w.mobility / w.recurring;
    case Verb::Redraw:
    case Verb::Retaliate:
    case Verb::Snatch: return 0;
  }
  std::unreachable();
}

Points Appraisal::worth_keeping(const Position& position, const State& state, CardId id) const {
  const Side side = set_[id].side();
  const Cost cost = position.cost(id);
  const int cards_short = std::max(0, cost.discard + 1 - state.hands[side].count());
  Points net =
      played_[id] - price_of(cost, side) - weights_.out_of_reach * static_cast<float>(cards_short);
  if (net < 0 || cost.drain >= state.decks[side].count()) net = 0;  // it still pays for another
  if (!has_a_use(position, id)) net *= weights_.no_use_yet;
  return weights_.keeping * (net - average_[side]);
}

Points Appraisal::worth_of(std::optional<ScriptId> script, Side owner) const {
  Points sum = 0;
  if (!script) return sum;
  for (const Effect& effect : set_[*script]) sum += worth_of(effect, owner);
  return sum;
}

Points Appraisal::worth_played(const Card& card) const {
  const Weights& w = weights_;
  const Side side = card.side();
  Points worth = w.power * static_cast<float>(card.power.value_or(0)) +
                 worth_of(card.on_play, side) + worth_of(card.on_entry, side) +
                 w.turns_in_play * worth_of(card.every_turn, side) +
                 w.prevention * static_cast<float>(std::min(card.prevents, kLargeDrain)) +
                 w.token * static_cast<float>(card.tokens);
  if (card.cancels) worth += card.cancels->empty() ? w.cancel : w.narrow_cancel;
  for (const Ability& ability : card.abilities) {
    if (card.is_hero() && ability.sacrifice) continue;
    worth += worth_of(ability.script, side) * (ability.sacrifice ? w.no_use_yet : w.uses_in_play);
  }
  for (const Lasting& lasting : card.lasting) {
    worth += lasting.rule == Lasting::Rule::WinAt ? w.countdown_card : w.lasting_card;
  }
  return worth;
}

Points Appraisal::worth_each_round(const Card& card) const {
  Points worth = 0;
  for (const Lasting& lasting : card.lasting) {
    using enum Lasting::Rule;
    const auto amount = static_cast<float>(lasting.amount);
    switch (lasting.rule) {
      case Cost: worth += favour(lasting.who) * amount * weights_.cost_text; break;
      case Impervious: worth += weights_.protection; break;
      case NoPlay:
      case NoMove: worth += weights_.blockade; break;
      case NoDamage:
      case NoRepair:
      case NoPrevention:
      case Boost:
      case PowerPer: worth += weights_.lasting_text; break;
      case SpareDeck:
      case Counterattack:
      case WinAt: break;  // the outlook reckons with these
    }
  }
  for (const Ability& ability : card.abilities) {
    if (!ability.sacrifice) worth -= weights_.upkeep * price_of(ability.cost, card.side());
  }
  return worth;
}

Points Appraisal::price_of(Cost cost, Side side) const {
  const Points card = side == Side::Invader ? weights_.invader_card : weights_.mankind_card;
  return weights_.paying * (card * static_cast<float>(cost.discard) +
                            weights_.drain * static_cast<float>(cost.drain));
}

}  // namespace invaders
