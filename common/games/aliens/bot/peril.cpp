#include "common/games/aliens/bot/peril.hpp"

#include <cmath>

#include "common/games/aliens/bot/weights.hpp"
#include "common/games/aliens/rules/offers.hpp"

namespace aliens {
namespace {

constexpr int kAlienSpeed = 6;
constexpr int kTokensUnderABlip = 1;  // a guess

// The hits that it would score in defensive fire.
float firepower_of(const Position& position, CharacterId character) {
  const Member& member = position.field[character];
  const bool is_to_come = position.field.phase == Phase::Marines && !member.has_activated;
  const float chance = chance_of(is_to_come ? position.stat(character, Stat::Aim) : member.dial);
  const bool may_fire = std::ranges::any_of(kWeaponSlots, [&](Slot slot) {
    const Weapon* const weapon = position.weapon(character, slot);
    return weapon && !weapon->has(Keyword::Cumbersome);
  });
  return may_fire ? chance : 0;
}

bool has_missions_to_come(const Position& position) {
  const int after_this = position.content.missions_of(Role::Campaign).count() -
                         position.field.campaign.missions_won -
                         (position.mission().role == Role::Campaign ? 1 : 0);
  return position.field.setup.is_campaign() && after_this > 0;
}

}  // namespace

bool is_escorted(const Position& position, CharacterId character) {
  const std::optional<Search>& search = position.mission().search;
  return search && search->quarry == Quarry::Companion && position.content[character].guardian;
}

float worth_of_a_life(const Position& position) {
  return has_missions_to_come(position) ? weights::kNeededLater : 1;
}

float worth_of(const Position& position, CharacterId character) {
  return worth_of_a_life(position) * (is_escorted(position, character) ? weights::kEscorted : 1);
}

float harm_of_attack(const Position& position, CharacterId victim, int tokens) {
  const int modifier = tokens + position.field.frenzy;
  const float safe = chance_of(position.stat(victim, Stat::Defense) - modifier);
  const float alive = chance_of(kFatalTotal - 1 - modifier);
  return worth_of(position, victim) * (1 - alive + weights::kFalling * (alive - safe));
}

Peril::Peril(const Position& position, CharacterId mover)
    : position_(position), mover_(mover), rest_(position.on_board().without(mover)) {
  const Field& field = position.field;
  for (const CharacterId each : position.on_board())
    firepower_[each] = firepower_of(position, each);
  for (const CharacterId each : rest_) covered_[each] = cover_by_the_rest(field[each].square);
  for (const EnemyId id : field.present) {
    const Enemy enemy = field[id];
    if (enemy.breed == Breed::MissionBlip) continue;
    Hunter hunter{.id = id, .tokens = enemy.is_alien() ? enemy.tokens : kTokensUnderABlip};
    const Distances& distances = position.map().distances(enemy.square);
    for (const CharacterId each : rest_) {
      const int steps = distances[field[each].square];
      if (steps > hunter.steps || (steps == hunter.steps && !field[each].is_down)) continue;
      hunter.steps = steps;
      hunter.prey = each;
    }
    const int nearest = std::min<int>(hunter.steps, distances[field[mover].square]);
    pressure_ += chance_to_arrive(hunter, nearest) * static_cast<float>(1 + hunter.tokens);
    hunters_.push_back(hunter);
  }
}

float Peril::chance_to_arrive(const Hunter& hunter, int steps) const {
  const int to_go = steps - 1;
  if (!position_.field[hunter.id].is_alien()) {
    return static_cast<float>(std::clamp(kAlienSpeed + 1 - to_go, 0, kAlienSpeed)) / kAlienSpeed;
  }
  if (to_go <= kAlienSpeed + position_.field.haste) return 1;
  return to_go <= 2 * kAlienSpeed ? weights::kNextRound : 0;
}

// One who has yet to move is trusted to come up.
float Peril::cover(Stand gunner, Square victim) const {
  const int steps = position_.map().distances(victim)[gunner.square];
  const bool is_to_come = gunner.character != mover_ && position_.field.phase == Phase::Marines &&
                          !position_.field[gunner.character].has_activated;
  const bool is_near =
      steps < kDefensiveRange && position_.map().may_have_sight(victim, gunner.square);
  if (is_near) return firepower_[gunner.character];
  return is_to_come && steps <= 2 * kDefensiveRange ? firepower_[gunner.character] / 2 : 0;
}

float Peril::cover_by_the_rest(Square victim) const {
  float hits = 0;
  for (const CharacterId each : rest_) hits += cover(position_.stand_of(each), victim);
  return hits;
}

float Peril::harm(const Hunter& hunter, Square mover, float movers_cover) const {
  const Field& field = position_.field;
  const int to_mover = position_.map().distances(field[hunter.id].square)[mover];
  const bool wants_mover = to_mover < hunter.steps || (to_mover == hunter.steps && rest_.empty());
  const int steps = std::min(to_mover, hunter.steps);
  const float arrives = chance_to_arrive(hunter, steps);
  if (arrives == 0) return 0;

  const CharacterId victim = wants_mover ? mover_ : hunter.prey;
  if (steps <= 1 && field[victim].is_down) return worth_of(position_, victim);  // A7.9
  const float attack = harm_of_attack(position_, victim, hunter.tokens);
  if (steps <= 1) return attack;  // A7.6: it draws no fire
  const float hits = wants_mover ? movers_cover + firepower_[mover_]
                                 : covered_[victim] + cover({mover_, mover}, field[victim].square);
  const float needed = static_cast<float>(1 + hunter.tokens) + weights::kCrowding * pressure_;
  return arrives * attack * std::exp(-weights::kCover * hits / needed);
}

float Peril::with_mover_on(Square square) const {
  if (hunters_.empty()) return 0;
  const float movers_cover = cover_by_the_rest(square);
  float all = 0;
  for (const Hunter& hunter : hunters_) all += harm(hunter, square, movers_cover);
  return all;
}

float Peril::from(EnemyId enemy) const {
  const auto* const hunter = std::ranges::find(hunters_, enemy, &Hunter::id);
  const Square square = position_.field[mover_].square;
  return hunter == hunters_.end() ? 0 : harm(*hunter, square, cover_by_the_rest(square));
}

}  // namespace aliens
