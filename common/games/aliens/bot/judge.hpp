#pragma once

#include <optional>
#include <vector>

#include "common/games/aliens/bot/tactics.hpp"

namespace aliens {

// Puts a figure on each answer to the question that is open. Doing nothing is worth nought.
class Judge {
 public:
  Judge(const Position& position, const Ask& ask);

  // None for what a bot never does, because it could go on doing it for ever.
  std::optional<float> gain(Option option);

 private:
  const Tactics& tactics(CharacterId character);
  float gain_of_move(Option option);
  float gain_of_rest() const;
  float gain_of_equipping(Option option) const;
  float gain_of_card(CardId card) const;
  float gain_of_pick(CharacterId character);
  float gain_of_event(Option option);
  float gain_of_ability(CharacterId character, Slot slot);
  float gain_of_effect(Effect effect, CharacterId character);
  float gain_of_changing_the_roll(Effect effect);
  float eagerness(CharacterId character);
  int actions() const;

  const Position& position_;
  const Ask& ask_;
  CharacterId actor_;
  Orders orders_;
  PerCharacter<std::optional<Tactics>> tactics_;
  std::optional<Reach> moves_;
  std::optional<Reach> steps_;
};

}  // namespace aliens
