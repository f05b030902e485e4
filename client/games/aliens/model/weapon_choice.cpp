#include "client/games/aliens/model/weapon_choice.hpp"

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

void WeaponChoice::note_attack(CharacterId character, Slot slot) {
  if (!kWeaponSlots.contains(slot)) taken_[character] = Slot::Primary;
}

}  // namespace client
