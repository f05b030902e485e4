#include "client/games/aliens/model/weapon_choice.hpp"

#include <algorithm>

namespace client {

using namespace aliens;

Slots WeaponChoice::usable(const Briefing& briefing) {
  Slots slots;
  if (briefing.prompt != Prompt::Act && briefing.prompt != Prompt::FreeShot) return slots;
  for (const Offer& offer : briefing.offers) {
    if (offer.option.kind() == Do::Attack) slots.add(offer.option.slot());
  }
  return slots;
}

Slot WeaponChoice::in_hand(CharacterId character, Slots usable) const {
  return usable.contains(taken_[character]) ? taken_[character] : usable.front();
}

void WeaponChoice::take_next(CharacterId character, Slots usable) {
  const Slot now = in_hand(character, usable);
  const Slots later = usable.where([&](Slot slot) { return slot > now; });
  taken_[character] = (later.empty() ? usable : later).front();
}

bool WeaponChoice::is_at_hand(CharacterId character, const Briefing& briefing,
                              Option attack) const {
  const Slots slots = usable(briefing);
  if (slots.empty()) return true;
  const Option usual(Do::Attack, attack.enemy(), in_hand(character, slots));
  const bool reaches = std::ranges::count(briefing.offers, usual, &Offer::option) > 0;
  return reaches ? attack == usual : kWeaponSlots.contains(attack.slot());
}

void WeaponChoice::put_grenades_away() {
  for (Slot& slot : taken_.values) {
    if (!kWeaponSlots.contains(slot)) slot = Slot::Primary;
  }
}

}  // namespace client
