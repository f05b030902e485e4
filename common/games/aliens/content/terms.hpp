#pragma once

// The ids and small vocabularies that content and rules share.

#include <cstddef>
#include <cstdint>

#include "common/base/enums.hpp"
#include "common/base/id_set.hpp"

namespace aliens {

// Each is a position in the content's list of that kind. Missions count from 1.
enum class CharacterId : std::uint8_t {};
enum class CardId : std::uint8_t {};
enum class TrackerId : std::uint8_t {};
enum class MissionId : std::uint8_t {};

inline constexpr std::size_t kMaxCharacters = 8;
inline constexpr std::size_t kMaxCards = 48;  // different ones
inline constexpr std::size_t kMaxDeck = 120;  // copies included
inline constexpr std::size_t kMaxHazards = 12;
inline constexpr std::size_t kMaxTrackerCards = 48;
inline constexpr std::size_t kMaxTrackerDeck = 80;
inline constexpr std::size_t kMaxMissions = 16;
inline constexpr std::size_t kMaxBlips = 32;
inline constexpr int kMaxAmount = 9;  // of any cost or effect

inline constexpr std::size_t kMaxPlayers = 6;
inline constexpr int kSquadSize = 6;
inline constexpr int kLastRound = 40;
inline constexpr int kDieFaces = 10;
inline constexpr int kMaxSpeed = 12;

using Characters = base::IdSet<CharacterId>;
using Cards = base::IdSet<CardId>;

enum class Stat : std::uint8_t { Speed, Aim, Tech, Defense, Melee };
using Stats = base::EnumArray<Stat, int, 5>;
inline constexpr auto kStatCodes =
    base::enum_names<Stat>("speed", "aim", "tech", "defense", "melee");

enum class CardKind : std::uint8_t { Weapon, Equipment, Event, Hazard };
inline constexpr auto kCardKindCodes =
    base::enum_names<CardKind>("weapon", "equipment", "event", "hazard");

// What a character rolls a d10 for. Low is good in each.
enum class Check : std::uint8_t { Attack, Tech, Defense };
inline constexpr auto kCheckCodes = base::enum_names<Check>("attack", "tech", "defense");

// A8.8
enum class Threat : std::uint8_t { Low, Medium, High };
template <class T>
using PerThreat = base::EnumArray<Threat, T, 3>;
inline constexpr auto kThreats = base::IdSet<Threat>::first(3);

// Where enemies come in. A mission with fewer spawn points counts round again. The tunnel is the
// newest, or the first spawn point if there is none.
enum class Origin : std::uint8_t { First, Second, Third, Fourth, Tunnel };

// The aliens that a blip stands for (A8.2), or what the squad is looking for.
enum class BlipValue : std::uint8_t { Quarry };

}  // namespace aliens
