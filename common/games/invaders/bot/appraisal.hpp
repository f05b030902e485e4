#pragma once

#include <vector>

#include "common/games/invaders/bot/weights.hpp"
#include "common/games/invaders/rules/position.hpp"
#include "common/games/invaders/rules/state.hpp"

namespace invaders {

// What a bot thinks of each card in a set, read from its effects and never from its name.
class Appraisal {
 public:
  Appraisal(const CardSet& set, const Weights& weights);

  const CardSet& set() const { return set_; }
  const Weights& weights() const { return weights_; }

  // To its owner, each time that it happens.
  Points worth_of(const Effect& effect, Side owner) const;

  Points worth_played(CardId id) const { return played_[id]; }
  // Less its printed costs.
  Points net_worth(CardId id) const {
    return played_[id] - price_of(set_[id].cost, set_[id].side());
  }
  // In play: its lasting text, less what using its abilities costs.
  Points worth_each_round(CardId id) const { return each_round_[id]; }

  // Whether it is no hero, and has an ability that does more than move it.
  bool strikes(CardId id) const { return strikes_[id]; }

  // How much gladder its owner is to hold this card than an unknown one.
  Points worth_keeping(const Position& position, const State& state, CardId id) const;

  // The share of the Invader's deck that has one of these tags.
  float indian_ocean_share() const { return indian_ocean_share_; }
  float moon_share() const { return moon_share_; }

 private:
  Points worth_of(std::optional<ScriptId> script, Side owner) const;
  Points worth_played(const Card& card) const;
  Points worth_each_round(const Card& card) const;
  Points price_of(Cost cost, Side side) const;

  const CardSet& set_;
  Weights weights_;
  base::EnumArray<CardId, Points, kMaxDesigns> played_;
  base::EnumArray<CardId, Points, kMaxDesigns> each_round_;
  base::EnumArray<CardId, bool, kMaxDesigns> strikes_;
  PerSide<Points> average_;
  float indian_ocean_share_;
  float moon_share_;
};

}  // namespace invaders
