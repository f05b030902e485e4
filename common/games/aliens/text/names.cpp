#include "common/games/aliens/text/names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/base/text.hpp"

namespace aliens {

std::string name_of(Stat stat) {
  // Translators: the five numbers on a character's card in Aliens.
  constexpr auto kNames =
      phrases<Stat>(Phrase("stat", "Speed"), Phrase("stat", "Aim"), Phrase("stat", "Tech"),
                    Phrase("stat", "Defense"), Phrase("stat", "Melee"));
  return std::string(kNames[stat]);
}

std::string name_of(CardKind kind) {
  constexpr auto kNames =
      phrases<CardKind>(Phrase("Weapon"), Phrase("Equipment"), Phrase("Event"), Phrase("Hazard"));
  return std::string(kNames[kind]);
}

std::string name_of(Slot slot) {
  if (slot == Slot::Primary) return tr("Primary weapon");
  if (slot == Slot::Backup) return tr("Backup weapon");
  return kCardSlots.contains(slot) ? name_of(CardKind::Equipment) : tr("Ability");
}

std::string name_of(Keyword keyword) {
  // Translators: what is special about a weapon.
  constexpr auto kNames = phrases<Keyword>(
      Phrase("keyword", "Backup"), Phrase("keyword", "Bulky"), Phrase("keyword", "Cumbersome"),
      Phrase("keyword", "Full Auto"), Phrase("keyword", "Grenade"), Phrase("keyword", "Launcher"),
      Phrase("keyword", "Area"));
  return std::string(kNames[keyword]);
}

std::string name_of(Direction direction) {
  constexpr auto kNames = phrases<Direction>(
      Phrase("North"), Phrase("East"), Phrase("South"), Phrase("West"), Phrase("North-east"),
      Phrase("South-east"), Phrase("South-west"), Phrase("North-west"));
  return std::string(kNames[direction]);
}

std::string name_of(Threat threat) {
  constexpr auto kNames =
      phrases<Threat>(Phrase("Low threat"), Phrase("Medium threat"), Phrase("High threat"));
  return std::string(kNames[threat]);
}

std::string name_of(Phase phase) {
  constexpr auto kNames = phrases<Phase>(
      Phrase("Set-up"), Phrase("Marine phase"), Phrase("Alien phase"), Phrase("Aliens move"),
      Phrase("Blips move"), Phrase("Motion tracker"), Phrase("End phase"), Phrase("Debrief"));
  return std::string(kNames[phase]);
}

std::string name_of(Prop::Kind kind) {
  constexpr auto kNames =
      phrases<Prop::Kind>(Phrase("Crate"), Phrase("Computer"), Phrase("Cocoon"));
  return std::string(kNames[kind]);
}

std::string name_of(Enemy enemy) {
  constexpr auto kNames =
      phrases<Breed>(Phrase("Alien"), Phrase("Facehugger"), Phrase("Blip"), Phrase("Mission blip"));
  return is_swarm(enemy) ? tr("Swarm of {}", enemy.tokens + 1) : std::string(kNames[enemy.breed]);
}

std::string name_of(const Field& field, EnemyId enemy) {
  return located(name_of(field[enemy]), field[enemy].square);
}

std::string name_of(const Field& field, EntranceId entrance) {
  if (field.entrance_ids().contains(entrance) && field[entrance].is_tunnel) return tr("Tunnel");
  return tr("Spawn point {}", std::to_underlying(entrance) + 1);
}

std::string name_of(Seat seat) { return tr("Player {}", std::to_underlying(seat) + 1); }

std::string names_of(const Content& content, Characters characters) {
  std::vector<std::string> names;
  for (const CharacterId id : characters) names.push_back(content[id].name);
  return base::every_one_of(names);
}

std::string located(const std::string& thing, Square square) {
  // Translators: a thing and its square, such as "Alien at C7".
  return tr("{} at {}", thing, square_name(square));
}

std::string labelled(const std::string& label, const std::string& text) {
  return tr("{}: {}", label, text);
}

std::string listed(const std::vector<std::string>& parts) {
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string chance_text(int needs) {
  return tr("{}%", 100 * std::clamp(needs, 0, kDieFaces) / kDieFaces);
}

std::string ending_text(Ending ending) {
  switch (ending) {
    case Ending::Complete: return tr("The mission is complete.");
    case Ending::SquadLost: return tr("Nobody in the squad is left standing.");
    case Ending::EnduranceSpent: return tr("The endurance cards have run out.");
    case Ending::Failed: return tr("The mission's goals can no longer be met.");
    case Ending::TimeUp: return tr("Time has run out.");
  }
  std::unreachable();
}

}  // namespace aliens
