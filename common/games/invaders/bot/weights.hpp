#pragma once

#include "common/games/invaders/cards/terms.hpp"

namespace invaders {

// Worth to a bot. A card in a hand of four is worth about six.
using Points = float;

// Every way of losing is a stock that runs out. Each unit is worth `each`, and `urgency` is spread
// over them all, half of it on the last `cushion`.
struct Stock {
  Points each;
  Points urgency;
  float cushion;

  // Below zero it falls in a straight line, so that a lost cause still has a best move.
  constexpr Points operator()(float left) const {
    return each * left + urgency * left / (cushion + (left > 0 ? left : 0));
  }
};

// A card that wins in so many turns.
struct Countdown {
  Points begun;
  Points urgency;

  constexpr Points operator()(float turns) const { return begun + urgency / turns; }
};

// A bot's taste. Each side has its own, since a threat of one's own is likely to be answered, and
// so counts for less than the same threat does to the side that must answer it.
struct Weights {
  Stock mankind_deck;
  Stock invader_deck;
  Stock plot;
  Stock eurasia;
  Stock outer_zones;
  Stock heroes;
  Points empty_deck;

  // Looking ahead.
  float most_rounds;
  float cards_a_round;
  float invader_build_up;
  float mankind_build_up;
  float front_softness;
  float check_softness;
  float later_checks;
  float later_damage;
  float later_heroes;
  float held_back;
  float next_attack;
  float later_attacks;
  float counterattacks;
  float later_drains;

  // Hands.
  Points invader_card;
  Points mankind_card;
  Points hoarding;
  float late_card;
  float keeping;
  float no_use_yet;
  float paying;
  Points fresh_card;
  Points out_of_reach;

  // Cards in play, for each round ahead.
  Points invader_power;
  Points mankind_power;
  Points invader_slot;
  Points mankind_slot;
  Points growth;
  Points mobility;
  Points lasting_text;
  Points cost_text;
  Points protection;
  Points blockade;
  Points surcharge;
  float recurring;
  float upkeep;

  // Tokens and strategies.
  Points token;
  Points sparing_token;
  Points ops_token;
  Countdown invader_countdown;
  Countdown mankind_countdown;
  float stalled_countdown;
  Points chainmail;
  Points retribution;
  Points pods;
  Points redraw;
  Points recycling;
  Points drawing;

  // Cards in hand, by their text.
  Points power;
  Points kill;
  Points hero_kill;
  Points power_token;
  Points damage;
  Points repair;
  Points plot_step;
  Points drain;
  Points prevention;
  Points cancel;
  Points narrow_cancel;
  Points countdown_card;
  Points lasting_card;
  float turns_in_play;
  float uses_in_play;
};

const Weights& weights_for(Side side);

}  // namespace invaders
