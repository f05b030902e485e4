#pragma once

// The weapon that each character has in hand, so that one click on an alien fires it.

#include "common/games/aliens/rules/briefing.hpp"

namespace client {

class WeaponChoice {
 public:
  // Those with a target, if the question is one in which the player chooses among them.
  static aliens::Slots usable(const aliens::Briefing& briefing);

  // The one last taken if it is among them, and otherwise the first. They must not be none.
  aliens::Slot in_hand(aliens::CharacterId character, aliens::Slots usable) const;
  void take_next(aliens::CharacterId character, aliens::Slots usable);
  // A grenade is thrown once, and whatever replaces it has to be chosen again.
  void note_attack(aliens::CharacterId character, aliens::Slot slot);

 private:
  aliens::PerCharacter<aliens::Slot> taken_;
};

}  // namespace client
