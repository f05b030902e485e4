#pragma once

#include "common/games/mars/bot/tactics.hpp"

namespace mars {

// What one side gains by its cards.
class CardSense {
 public:
  CardSense(const Position& position, Side side, Tactics& tactics)
      : position_(position), side_(side), tactics_(tactics) {}

  // Of a complete play or trigger, less what is given up by not keeping it.
  float gain(const Draft& draft);
  bool is_worth_keeping(CardId card) const;

 private:
  float gain_of_strike(const Strike& strike, const Draft& draft);

  const Position& position_;
  Side side_;
  Tactics& tactics_;
  const Strike* reckoned_ = nullptr;
  PerSquare<float> harm_;  // that it would do
};

}  // namespace mars
