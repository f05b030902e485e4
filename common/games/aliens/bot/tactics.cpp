#include "common/games/aliens/bot/tactics.hpp"

#include "common/games/aliens/bot/thrift.hpp"
#include "common/games/aliens/bot/weights.hpp"

namespace aliens {
namespace {

constexpr float kSentryShot = 20;     // far more than any square is worth
constexpr float kFidgeting = 0.002F;  // for each step, so that it stays put unless it has a reason

}  // namespace

Tactics::Tactics(const Position& position, const Orders& orders, CharacterId character)
    : position_(position),
      orders_(orders),
      character_(character),
      square_(position.field[character].square),
      peril_(position, character) {
  for (const EnemyId alien : position.aliens()) {
    const auto figures = static_cast<float>(1 + position.field[alien].tokens);
    bounty_[alien] = weights::kKill * figures + peril_.from(alien);
  }
  footing_here_ = footing(square_);
  deed_here_ = std::max(best_attack(square_), best_job(square_));
}

float Tactics::footing(Square square) const {
  return orders_.pull({character_, square}) - weights::kCaution * peril_.with_mover_on(square);
}

float Tactics::gain_of_move(Reach::Way way, bool then_acts) const {
  float gain = footing(way.square) - footing_here_ - kFidgeting * static_cast<float>(way.steps) -
               kSentryShot * static_cast<float>(way.sentry_shots);
  if (then_acts) {
    const float deed = std::max(best_attack(way.square), best_job(way.square));
    gain += weights::kIntention * (deed - deed_here_);
  }
  return gain;
}

float Tactics::best_move(int steps) const {
  const Reach reach(position_, character_, steps);
  float best = 0;
  for (const Reach::Way way : reach.ends()) best = std::max(best, gain_of_move(way, false));
  return best;
}

float Tactics::worth_of_hits(EnemyId target, int hits) const {
  const int figures = 1 + position_.field[target].tokens;
  return bounty_[target] * static_cast<float>(std::min(hits, figures)) /
         static_cast<float>(figures);
}

float Tactics::gain_of_attack(Square from, Slot slot, EnemyId target, int cost) const {
  const Weapon& weapon = *position_.weapon(character_, slot);
  const float chance = chance_of(position_.needs_to_hit({character_, from}, slot, target));
  float worth = worth_of_hits(target, weapon.hits);
  if (weapon.has(Keyword::Area)) {
    for (const EnemyId other : position_.aliens_beside(position_.field[target].square)) {
      worth += worth_of_hits(other, weapon.hits);
    }
  }
  if (weapon.has(Keyword::FullAuto)) {
    worth += chance * (worth_of_hits(target, 2 * weapon.hits) - worth_of_hits(target, weapon.hits));
  }
  const float used_up = kWeaponSlots.contains(slot) ? 0 : weights::kKill;
  return chance * worth - price_of(position_, cost) - used_up;
}

float Tactics::best_attack(Square from, Slots slots) const {
  float best = 0;
  for (const Slot slot : slots) {
    for (const EnemyId target : position_.targets({character_, from}, slot)) {
      best = std::max(best,
                      gain_of_attack(from, slot, target, position_.attack_cost(character_, slot)));
    }
  }
  return best;
}

float Tactics::gain_of_job(Square from, Option job) const {
  const bool is_certain =
      job.kind() == Do::Interact && position_.field[job.prop()].kind == Prop::Kind::Crate;
  return orders_.worth_of({character_, from}, job) *
         (is_certain ? 1 : chance_of(position_.stat(character_, Stat::Tech)));
}

float Tactics::best_job(Square from) const {
  const Field& field = position_.field;
  float best = 0;
  const auto consider = [&](Option job) { best = std::max(best, gain_of_job(from, job)); };
  for (const PropId prop : field.prop_ids()) {
    if (!field[prop].is_done && position_.is_at_hand(from, field[prop].square)) {
      consider({Do::Interact, prop});
    }
  }
  for (const EntranceId entrance : field.entrance_ids()) {
    if (position_.is_at_hand(from, field[entrance].square)) consider({Do::SealVent, entrance});
  }
  for (const DoorId door : position_.map().doors_at(from)) consider({Do::SealDoor, door});
  return best;
}

float Tactics::gain_of_aiming(int points) const {
  const bool is_armed = std::ranges::any_of(
      kWeaponSlots, [&](Slot slot) { return position_.weapon(character_, slot) != nullptr; });
  const int gained = std::min(points, kDieFaces - position_.field[character_].dial);
  constexpr float kJustInCase = 0.1F;
  const float need = std::clamp(peril_.pressure() / 2, kJustInCase, 2.0F);
  return is_armed ? weights::kDial * need * static_cast<float>(gained) : 0;
}

}  // namespace aliens
