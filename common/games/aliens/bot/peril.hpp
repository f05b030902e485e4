#pragma once

#include "common/games/aliens/rules/position.hpp"

namespace aliens {

// Of a d10 that must be this or less.
inline float chance_of(int needs) {
  return static_cast<float>(std::clamp(needs, 0, kDieFaces)) / kDieFaces;
}

// Whether the mission fails without it.
bool is_escorted(const Position& position, CharacterId character);
// What any death would cost the squad.
float worth_of_a_life(const Position& position);
// What this one's would.
float worth_of(const Position& position, CharacterId character);
// What an attack on it is expected to cost, by an alien with so many tokens.
float harm_of_attack(const Position& position, CharacterId victim, int tokens);

// The harm that the enemy can be expected to do in its next phase, as one character moves about.
class Peril {
 public:
  Peril(const Position& position, CharacterId mover);

  float with_mover_on(Square square) const;
  // By that one, as things stand.
  float from(EnemyId enemy) const;
  // Hits that it would take to stop all who are about to arrive.
  float pressure() const { return pressure_; }

 private:
  // An enemy, and whom it would go for if the mover were not there.
  struct Hunter {
    EnemyId id{};
    int tokens = 0;
    CharacterId prey{};
    int steps = kUnreachable;
  };

  float chance_to_arrive(const Hunter& hunter, int steps) const;
  float cover(Stand gunner, Square victim) const;
  float cover_by_the_rest(Square victim) const;
  float harm(const Hunter& hunter, Square mover, float movers_cover) const;

  const Position& position_;
  CharacterId mover_;
  Characters rest_;
  base::Bounded<Hunter, kMaxEnemies> hunters_;
  PerCharacter<float> firepower_;
  PerCharacter<float> covered_;  // by all but the mover
  float pressure_ = 0;
};

}  // namespace aliens
