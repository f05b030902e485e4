#include "common/games/aliens/bot/judge.hpp"

#include "common/games/aliens/bot/planning.hpp"
#include "common/games/aliens/bot/thrift.hpp"
#include "common/games/aliens/bot/weights.hpp"
#include "common/games/aliens/rules/briefing.hpp"
#include "common/games/aliens/rules/offers.hpp"

namespace aliens {
namespace {

constexpr int kRestRecycles = 3;
constexpr float kPrecedence = 10;
constexpr float kChanceOfAReveal = 0.3F;

// What is free and worth doing comes before any action, after which it may be too late.
float first_if_worth_it(float gain) { return gain > 0 ? gain + kPrecedence : gain; }

// What a total of the d10 would cost the squad.
float cost_of_total(const Position& position, Roll roll, int total) {
  if (std::cmp_less_equal(total, roll.needs)) return 0;
  switch (roll.check) {
    case Check::Attack: return weights::kKill * (position.field.phase == Phase::Marines ? 1 : 1.5F);
    case Check::Tech: return weights::kKill;
    case Check::Defense:
      return worth_of(position, roll.character) * (total >= kFatalTotal ? 1 : weights::kFalling);
  }
  std::unreachable();
}

}  // namespace

Judge::Judge(const Position& position, const Ask& ask)
    : position_(position),
      ask_(ask),
      actor_(ask.task.character.value_or(CharacterId{})),
      orders_(position) {}

const Tactics& Judge::tactics(CharacterId character) {
  std::optional<Tactics>& known = tactics_[character];
  return known ? *known : known.emplace(position_, orders_, character);
}

int Judge::actions() const {
  const std::optional<Activation>& activation = position_.flow.activation;
  return activation ? activation->actions : 0;
}

std::optional<float> Judge::gain(Option option) {
  const Field& field = position_.field;
  const Square square = field[actor_].square;
  switch (option.kind()) {
    case Do::Back:
    case Do::Hold:
    case Do::Place:
    case Do::Unequip: return std::nullopt;
    case Do::Pass:
    case Do::Done: return 0;

    case Do::Move:
    case Do::Step: return gain_of_move(option);
    case Do::Attack:
      return tactics(actor_).gain_of_attack(square, option.slot(), option.enemy(),
                                            cost_of_attack(position_, ask_, option.slot()));
    case Do::Aim: return tactics(actor_).gain_of_aiming(1);
    case Do::Interact:
    case Do::SealDoor:
    case Do::SealVent: return tactics(actor_).gain_of_job(square, option);

    case Do::Rest: return gain_of_rest();
    case Do::Draw: return gain_of_drawing(position_, ask_.task.seat);
    case Do::Recycle: return gain_of_recycling(position_, option.amount());
    case Do::DeckTop: return -price_of(position_, 2) - weights::kInHand;
    case Do::Card: return gain_of_card(option.card());
    case Do::Play: return gain_of_event(option);
    case Do::Use: return gain_of_ability(option.character(), option.slot());
    case Do::Equip: return gain_of_equipping(option);

    case Do::Pick: return gain_of_pick(option.character());
    case Do::Captor:
      // The largest swarm leaves with a captive, or meets the dials while they are high.
      return static_cast<float>(field[option.enemy()].tokens);
    case Do::Player: {
      const Characters heroes = position_.heroes_of(option.seat()) & position_.on_board();
      return heroes.empty() ? 0 : eagerness(heroes.front());
    }
    case Do::Point:
      if (ask_.prompt == Prompt::Arrival)
        return static_cast<float>(position_.distance_to_squad(option.square()));
      return std::ranges::max(worth_of_sentry(position_, option.square()));
    case Do::Face: return worth_of_sentry(position_, ask_.task.square)[option.direction()];
    case Do::Embark: return gain_of_embarking(position_, option);
  }
  std::unreachable();
}

float Judge::gain_of_move(Option option) {
  const bool is_free = option.kind() == Do::Step || ask_.prompt == Prompt::Dash;
  std::optional<Reach>& reach = option.kind() == Do::Step ? steps_ : moves_;
  if (!reach) reach.emplace(position_, actor_, steps_for(position_, option.kind()));
  const bool then_acts = position_.is_active(actor_) && actions() > (is_free ? 0 : 1);
  const float gain = tactics(actor_).gain_of_move(*reach->to(option.square()), then_acts);
  return option.kind() == Do::Step ? first_if_worth_it(gain) : gain;
}

float Judge::gain_of_rest() const {
  const int cards = kRestRecycles + position_.side_of(actor_).rest_bonus;
  const float draws =
      position_.field[actor_].player ? gain_of_drawing(position_, ask_.task.seat) : 0;
  return gain_of_recycling(position_, cards) + std::max(0.0F, 2 * draws);
}

float Judge::gain_of_equipping(Option option) const {
  const Card& card = position_.content[option.card()];
  if (ask_.prompt != Prompt::Prepare) {
    return first_if_worth_it(worth_in_slot(position_, option.character(), option.card()) -
                             price_of(position_, card.cost));
  }
  // It keeps the usual kit, and only arms those whose weapons the campaign has lost.
  const bool arms = card.kind == CardKind::Weapon &&
                    position_.weapon(option.character(), Slot::Primary) == nullptr;
  return arms ? gain_of_issue(position_, option) : -1;
}

float Judge::gain_of_card(CardId card) const {
  const float kept = worth_in_hand(position_, card);
  if (ask_.prompt == Prompt::Reclaim) return kept;
  if (ask_.prompt == Prompt::Discard) return -kept;
  const float gain = price_of(position_, 2) - kept;
  return gain > price_of(position_, 1) ? first_if_worth_it(gain) : gain;
}

// Those with something to shoot go first, and then those in front, who would be in the way.
float Judge::eagerness(CharacterId character) {
  const Stand stand = position_.stand_of(character);
  if (position_.field[character].is_down) return 0.5F;
  const auto steps = static_cast<float>(orders_.steps_from(stand));
  const float shot = position_.aliens().empty() ? 0 : tactics(character).best_attack(stand.square);
  const float caution = is_escorted(position_, character) ? weights::kEscorted : 1;
  return 1 + shot + weights::kStep / (1 + steps) / caution;
}

float Judge::gain_of_pick(CharacterId character) {
  switch (ask_.prompt) {
    case Prompt::Activate:
    case Prompt::Command: return eagerness(character);
    case Prompt::Prey:
      if (position_.field[character].is_down) return -worth_of(position_, character);
      [[fallthrough]];
    case Prompt::Victim:
      return -harm_of_attack(position_, character, position_.field[ask_.task.enemy].tokens);
    case Prompt::Bench: return -worth_in_a_fight(position_, character);
    default: return gain_of_promotion(position_, character);
  }
}

float Judge::gain_of_event(Option option) {
  const Card& card = position_.content[option.card()];
  const Verb verb = card.effect.verb;
  const float cost = price_of(position_, card.cost) + weights::kInHand;
  if (verb == Verb::Stun) {
    const Characters squad = position_.on_board();
    const float threat = squad.empty() ? 0 : tactics(squad.front()).threat_of(option.enemy());
    return threat - cost - weights::kKill;
  }
  const float gain = gain_of_effect(card.effect, option.character()) - cost;
  return card.pace == Pace::Action || kRollVerbs.contains(verb) ? gain : first_if_worth_it(gain);
}

float Judge::gain_of_ability(CharacterId character, Slot slot) {
  const Ability& ability = *position_.ability(character, slot);
  const float chance = ability.effect.on_reveal ? kChanceOfAReveal : 1;
  const float gain =
      chance * gain_of_effect(ability.effect, character) - price_of(position_, ability.cost);
  return ability.timing == Timing::DuringActivation ? first_if_worth_it(gain) : gain;
}

float Judge::gain_of_effect(Effect effect, CharacterId character) {
  const Member& member = position_.field[character];
  const bool is_acting = ask_.prompt == Prompt::Act && position_.is_active(character);
  // Until its actions are spent, they can do as much for nothing.
  const bool is_early = is_acting && actions() > 0;
  switch (effect.verb) {
    case Verb::Aim:
      // The dial is set afresh when it activates.
      return member.has_activated ? tactics(character).gain_of_aiming(effect.amount) : 0;
    case Verb::Act:
      if (is_early) return 0;
      return std::max(tactics(character).best_attack(member.square),
                      tactics(character).best_move(position_.stat(character, Stat::Speed)));
    case Verb::Dash: return is_early ? 0 : tactics(character).best_move(effect.amount);
    case Verb::Shoot: return tactics(character).best_attack(member.square, kWeaponSlots);
    case Verb::StandUp: {
      const CharacterId fallen = fallen_at_hand(position_, character).value_or(character);
      const bool is_doomed = !position_.aliens_beside(position_.field[fallen].square).empty();
      return is_doomed ? worth_of(position_, fallen) : weights::kKill;
    }
    case Verb::Draw:
      return gain_of_drawing(position_, ask_.task.seat) * static_cast<float>(effect.amount);
    case Verb::Recycle: return gain_of_recycling(position_, effect.amount);
    default: return gain_of_changing_the_roll(effect);
  }
}

float Judge::gain_of_changing_the_roll(Effect effect) {
  const Roll roll = position_.flow.roll.value_or(Roll{});
  const float now = cost_of_total(position_, roll, roll.total());
  if (effect.verb == Verb::Lower) {
    return now - cost_of_total(position_, roll, roll.total() - effect.amount);
  }
  float afresh = 0;
  for (int die = 1; die <= kDieFaces; ++die) {
    afresh += cost_of_total(position_, roll, die + roll.modifier) / kDieFaces;
  }
  return now - afresh;
}

}  // namespace aliens
