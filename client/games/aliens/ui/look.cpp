#include "client/games/aliens/ui/look.hpp"

#include "common/base/text.hpp"

namespace ui::aliens_table {
namespace {

using namespace aliens;

std::string_view weapon_picture(const Weapon& weapon) {
  if (weapon.has(Keyword::Grenade)) return "aliens-grenade";
  if (weapon.has(Keyword::Area)) return "aliens-incinerator";
  if (weapon.has(Keyword::Bulky)) return "aliens-smartgun";
  if (weapon.close) return "aliens-shotgun";
  return weapon.has(Keyword::Backup) ? "aliens-pistol" : "aliens-rifle";
}

}  // namespace

Colour colour_of(CardKind kind) {
  constexpr base::EnumArray<CardKind, Colour, 4> kColours{
      {colour::kHero, colour::kBlue, colour::kGood, colour::kHarm}};
  return kColours[kind];
}

Colour colour_of(Threat threat) {
  constexpr PerThreat<Colour> kColours{{colour::kGood, colour::kHero, colour::kHarm}};
  return kColours[threat];
}

Colour colour_of(std::optional<game::Seat> player) {
  constexpr PerSeat<Colour> kColours{
      {colour::kBlue, colour::kHero, colour::kMarine, {0xff8fc7}, colour::kWhite, {0x4fe0d0}}};
  return player && std::to_underlying(*player) < kMaxPlayers ? kColours[*player] : Colour{0x7d879e};
}

// By what it does, so that anyone's cards have pictures.
std::string_view picture_of(const Card& card) {
  if (card.weapon) return weapon_picture(*card.weapon);
  if (card.kind == CardKind::Event) return "aliens-event";
  if (card.kind == CardKind::Hazard) return "aliens-hazard";
  if (card.bonus[Stat::Defense] > 0) return "aliens-armour";
  if (card.ability && card.ability->effect.check == Check::Defense) return "aliens-helmet";
  if (card.ability && card.ability->effect.verb == Verb::Aim) return "aliens-tracker";
  return "aliens-equipment";
}

std::string_view picture_of(Breed breed) {
  return base::enum_names<Breed>("aliens-alien", "aliens-facehugger", "aliens-blip",
                                 "aliens-mission-blip")[breed];
}

std::string_view picture_of(Prop::Kind kind) {
  return base::enum_names<Prop::Kind>("aliens-crate", "aliens-computer", "aliens-cocoon")[kind];
}

void draw_portrait(Canvas& canvas, Rect rect, const Character& character, Colour ring,
                   float opacity) {
  const Colour tint = colour::kWhite.faded(opacity);
  canvas.disc(rect.centre(), rect.w / 2, colour::kRaised.faded(opacity));
  if (!canvas.picture(rect, "aliens-" + base::lower_case(character.name), 0, tint)) {
    canvas.picture(rect, "aliens-marine", 0, tint);
  }
  canvas.ring(rect.centre(), rect.w / 2, ring.faded(opacity), std::max(2.0F, rect.w / 16));
}

}  // namespace ui::aliens_table
