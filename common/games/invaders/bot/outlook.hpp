#pragma once

#include "common/games/invaders/bot/appraisal.hpp"

namespace invaders {

// What the cards in play do each round, with no help from a hand.
struct Outlook {
  PerSide<float> drain;  // that the side suffers
  PerZone<float> damage;
  float heroes_lost = 0;
  PerSide<Points> other;          // all else, to its owner
  PerSide<Points> tokens;         // once, and not each round
  int breach = 0;                 // the next attack's drain
  bool drains_each_turn = false;  // the Invader does, and so always passes the check
  float check_fails = 1;          // the chance of no breach in a later round
};

Outlook outlook_of(const Appraisal& appraisal, const Position& position);

}  // namespace invaders
