#pragma once

// The printed cards: endurance, character and motion tracker.

#include <optional>
#include <string>
#include <vector>

#include "common/games/aliens/content/effect.hpp"

namespace aliens {

// A12.5 to A12.7. A Launcher lifts the range of its holder's Grenade cards, and a hit with an Area
// weapon also hits each alien adjacent to the target.
enum class Keyword : std::uint8_t { Backup, Bulky, Cumbersome, FullAuto, Grenade, Launcher, Area };
using Keywords = base::IdSet<Keyword>;
inline constexpr auto kKeywordCodes = base::enum_names<Keyword>(
    "backup", "bulky", "cumbersome", "full_auto", "grenade", "launcher", "area");

// A12.7: within this range it hits on the dial plus the bonus.
struct Close {
  int range = 0;
  int bonus = 0;
};

// How a card attacks. On equipment it is a card action, and the card then goes onto the exhaust
// pile.
struct Weapon {
  int attack_cost = 0;
  int hits = 1;
  std::optional<int> range;
  std::optional<Close> close;
  Keywords keywords;

  bool has(Keyword keyword) const { return keywords.contains(keyword); }
};

// A12.4: when an event may be played.
enum class Pace : std::uint8_t { AnyTime, Action, FreeAction };
inline constexpr auto kPaceCodes = base::enum_names<Pace>("any_time", "action", "free_action");

struct Card {
  std::string name;
  CardKind kind{};
  int copies = 0;
  int cost = 0;
  // Of weapons and equipment.
  std::optional<Weapon> weapon;
  Stats bonus;
  std::optional<Ability> ability;
  // Of events and hazards.
  Effect effect;
  Pace pace{};
};

struct Discount {
  CardId weapon{};
  int amount = 0;  // off its attack cost
};

inline constexpr std::size_t kMaxAbilities = 2;

// One side of a character card (A2.1).
struct Side {
  Stats stats;
  int rank = 0;
  int rest_bonus = 0;  // more cards recycled by a Rest
  std::optional<Discount> discount;
  std::vector<Ability> abilities;
};

struct Character {
  std::string name;
  bool is_marine = true;
  // A2.3, of one character at most: she is a hero if this one is, and equips no weapons.
  std::optional<CharacterId> guardian;
  Side hero;
  Side grunt;
  std::vector<CardId> kit;  // handed out at set-up, for the players to keep or change
};

// A8.8
enum class TrackerKind : std::uint8_t { Drone, Tunnel, HiddenThreat, ActiveThreat };
inline constexpr auto kTrackerKindCodes =
    base::enum_names<TrackerKind>("drone", "tunnel", "hidden_threat", "active_threat");

struct TrackerCard {
  std::string name;
  TrackerKind kind{};
  Threat threat{};
  int copies = 0;
  int blips = 0;
  Origin origin{};             // a Tunnel card's is the tunnel that it opens
  std::optional<Effect> text;  // a bane, with the card's origin
};

}  // namespace aliens
