#pragma once

#include "common/games/aliens/bot/orders.hpp"
#include "common/games/aliens/bot/peril.hpp"
#include "common/games/aliens/rules/reach.hpp"

namespace aliens {

// What one character gains by what it might do, beside doing nothing.
class Tactics {
 public:
  Tactics(const Position& position, const Orders& orders, CharacterId character);

  // If it has an action to spare on arriving, what it could do there counts too.
  float gain_of_move(Reach::Way way, bool then_acts) const;
  float best_move(int steps) const;
  float gain_of_attack(Square from, Slot slot, EnemyId target, int cost) const;
  float best_attack(Square from, Slots slots = kCardSlots) const;
  // Of an Interact, SealDoor or SealVent.
  float gain_of_job(Square from, Option job) const;
  float gain_of_aiming(int points) const;
  // Of stopping that enemy for a round.
  float threat_of(EnemyId enemy) const { return peril_.from(enemy); }

 private:
  float footing(Square square) const;
  float best_job(Square from) const;
  float worth_of_hits(EnemyId target, int hits) const;

  const Position& position_;
  const Orders& orders_;
  CharacterId character_;
  Square square_;
  Peril peril_;
  PerEnemy<float> bounty_;
  float footing_here_ = 0;
  float deed_here_ = 0;
};

}  // namespace aliens
