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
  // Whether a click on the option's alien makes this attack. If the weapon in hand does not reach
  // it, a gun that does is fired.
  bool is_at_hand(aliens::CharacterId character, const aliens::Briefing& briefing,
                  aliens::Option attack) const;
  // A grenade is used up, so it is in hand for one question only.
  void put_grenades_away();

 private:
  aliens::PerCharacter<aliens::Slot> taken_;
};

}  // namespace client
