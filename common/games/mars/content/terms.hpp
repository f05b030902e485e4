#pragma once

// The rulebook's words, and the limits on what a content file may hold.

#include <array>
#include <cstdint>

#include "common/base/enums.hpp"
#include "common/base/id_set.hpp"

namespace mars {

enum class Side : std::uint8_t { Martians, Humans };
inline constexpr std::array kSides{Side::Martians, Side::Humans};
inline constexpr auto kSideCodes = base::enum_names<Side>("martians", "humans");
template <class Value>
using PerSide = base::EnumArray<Side, Value, 2>;

constexpr Side enemy_of(Side side) { return side == Side::Humans ? Side::Martians : Side::Humans; }

// The lowest face that is a success (M1.4).
enum class Needs : std::uint8_t {};
inline constexpr int kDieFaces = 8;

enum class Test : std::uint8_t { Shoot, Fight, Survive };
inline constexpr auto kTestCodes = base::enum_names<Test>("shoot", "fight", "survive");

// In the order of section 12.
enum class Skill : std::uint8_t {
  AntiTank,
  Armour,
  HeavyArmour,
  Authority,
  Smite,
  NaturalLeader,
  CoveringFire,
  StarCrossedLovers,
  DragonSlayer,
  Brave,
  FollowMe,
  Freeze,
  LordOfBattle,
  Klutz,
  TooManyLateNights,
  ScaredCivilian,
  ArmourPiercing,
  RapidFire,
  FixinStuff,
};
using Skills = base::IdSet<Skill>;
inline constexpr auto kSkillCodes = base::enum_names<Skill>(
    "anti_tank", "armour", "heavy_armour", "authority", "smite", "natural_leader", "covering_fire",
    "star_crossed_lovers", "dragon_slayer", "brave", "follow_me", "freeze", "lord_of_battle",
    "klutz", "too_many_late_nights", "scared_civilian", "armour_piercing", "rapid_fire",
    "fixin_stuff");
inline constexpr Skills kHeroicSkills{Skill::Authority,  Skill::NaturalLeader,
                                      Skill::FollowMe,   Skill::LordOfBattle,
                                      Skill::FixinStuff, Skill::TooManyLateNights};

// The marked squares of a deployment map.
enum class Zone : std::uint8_t { Red, Blue, Green, Violet, A, B, C, D };
inline constexpr auto kZoneCodes =
    base::enum_names<Zone>("red", "blue", "green", "violet", "A", "B", "C", "D");
using ZoneSet = base::IdSet<Zone>;
template <class Value>
using PerZone = base::EnumArray<Zone, Value, 8>;

enum class ProfileId : std::uint8_t {};
using Profiles = base::IdSet<ProfileId>;
enum class CardId : std::uint8_t {};      // a design; its copies are interchangeable
enum class ScenarioId : std::uint8_t {};  // its number, from one

inline constexpr int kSquareCapacity = 6;  // M1.3
inline constexpr int kHandSize = 4;        // M8.1
inline constexpr int kLongestRow = 3;      // M8.6
inline constexpr int kCountersUsed = 8;    // M15.0
inline constexpr int kWinningPoints = 8;   // M14.1
inline constexpr int kTerrainPieces = 34;
inline constexpr int kScenarioCount = 10;

inline constexpr std::size_t kMaxProfiles = 32;
inline constexpr std::size_t kMaxDesigns = 32;
inline constexpr std::size_t kMaxDeckSize = 64;
inline constexpr std::size_t kMaxSupportCards = 16;
inline constexpr std::size_t kMaxAwards = 8;
inline constexpr int kMaxFiguresPerSide = 24;
inline constexpr int kMaxHeroicPoints = 9;

}  // namespace mars
