#pragma once

// All that lies open on the table. It changes only by follow(), so a client that is told the events
// can show every step.

#include <numeric>

#include "common/games/aliens/content/mission.hpp"
#include "common/games/aliens/rules/setup.hpp"

namespace aliens {

// For the amounts in events and tasks, which the content's limits keep small.
constexpr std::uint8_t small(auto number) { return static_cast<std::uint8_t>(number); }

// Cards whose order does not matter.
template <class Id, std::size_t Kinds>
struct Tally : base::EnumArray<Id, std::uint8_t, Kinds> {
  int count() const { return std::accumulate(this->begin(), this->end(), 0); }
  base::IdSet<Id> kinds() const {
    return base::IdSet<Id>::first(Kinds).where([&](Id id) { return (*this)[id] > 0; });
  }
};
using Hand = Tally<CardId, kMaxCards>;

// Where a character's weapons and abilities are printed: the slots of A2.4, and its own card.
enum class Slot : std::uint8_t {
  Primary,
  Backup,
  FirstEquipment,
  SecondEquipment,
  FirstAbility,
  SecondAbility,
};
using Slots = base::IdSet<Slot>;
inline constexpr Slots kWeaponSlots = Slots::first(2);
inline constexpr Slots kCardSlots = Slots::first(4);
inline constexpr Slots kAllSlots = Slots::first(6);

enum class Status : std::uint8_t {
  Absent,   // from this mission
  Waiting,  // at set-up
  OnBoard,
  Exited,
  // These last from one mission to the next.
  Killed,
  Captured,
};

// A character in play.
struct Member {
  Status status{};
  Square square{};
  std::optional<Seat> player;  // whose hero it is
  std::uint8_t dial = 1;
  bool is_down = false;
  bool is_facehugged = false;
  bool has_activated = false;
  base::EnumArray<Slot, std::optional<CardId>, 4> cards;

  bool is_on_board() const { return status == Status::OnBoard; }
  bool is_standing() const { return is_on_board() && !is_down; }
  bool is_in_squad() const { return status >= Status::Waiting && status <= Status::Exited; }

  friend bool operator==(const Member&, const Member&) = default;
};
template <class T>
using PerCharacter = base::EnumArray<CharacterId, T, kMaxCharacters>;

// A place in the list of enemies, which is used again once it is free.
enum class EnemyId : std::uint8_t {};
using Enemies = base::IdSet<EnemyId>;
inline constexpr std::size_t kMaxEnemies = 64;
inline constexpr int kMaxTokens = 20;  // under one alien
template <class T>
using PerEnemy = base::EnumArray<EnemyId, T, kMaxEnemies>;

enum class Breed : std::uint8_t { Alien, Facehugger, Blip, MissionBlip };

struct Enemy {
  Breed breed{};
  std::uint8_t tokens = 0;
  Square square{};

  // A11.4: a facehugger acts as one.
  bool is_alien() const { return breed == Breed::Alien || breed == Breed::Facehugger; }

  friend bool operator==(Enemy, Enemy) = default;
};

// The spawn points in the mission's order, and then the tunnels as they open.
enum class EntranceId : std::uint8_t {};
struct Entrance {
  Square square{};
  bool is_tunnel = false;
  bool is_barricaded = false;

  friend bool operator==(Entrance, Entrance) = default;
};

// A mission object (A6.5).
enum class PropId : std::uint8_t {};
struct Prop {
  enum class Kind : std::uint8_t { Crate, Computer, Cocoon };

  Kind kind{};
  bool is_done = false;
  Square square{};

  friend bool operator==(Prop, Prop) = default;
};

enum class SentryId : std::uint8_t {};
struct Sentry {
  Square square{};
  Direction facing{};
  std::uint16_t ammunition = 0;

  friend bool operator==(Sentry, Sentry) = default;
};

// A3.1. The hidden piles are known by their sizes.
struct Endurance {
  std::uint8_t deck = 0;
  std::uint8_t above_reshuffle = 0;  // A3.3
  std::uint8_t exhausted = 0;
  std::optional<CardId> revealed;
  base::Bounded<CardId, 4> resolving;  // events, the latest last
  Hand discards;
  Hand removed;  // A10.2
  PerSeat<Hand> hands;

  // A3.9
  int life() const { return deck + exhausted + (revealed ? 1 : 0); }

  friend bool operator==(const Endurance&, const Endurance&) = default;
};

struct Tracker {
  PerThreat<std::uint8_t> left;
  std::optional<Threat> next;  // on the back of the top card
  bool is_rebuilt = false;     // and so no longer in order of threat
  std::optional<TrackerId> last;
  Tally<TrackerId, kMaxTrackerCards> discards;

  int size() const { return std::accumulate(left.begin(), left.end(), 0); }

  friend bool operator==(const Tracker&, const Tracker&) = default;
};

// How a mission ends. Only the first is a win.
enum class Ending : std::uint8_t { Complete, SquadLost, EnduranceSpent, Failed, TimeUp };
inline constexpr auto kEndingCodes = base::enum_names<Ending>(
    "mission_complete", "squad_lost", "endurance_spent", "mission_failed", "time_up");

// Section A10.
struct Campaign {
  std::uint8_t missions_won = 0;  // of its own
  bool has_resupplied = false;
  std::optional<CharacterId> sought;  // by this Rescue
  std::optional<std::uint8_t> score;

  friend bool operator==(Campaign, Campaign) = default;
};

enum class Phase : std::uint8_t {
  SetUp,
  Marines,
  // The alien phase (A7.1).
  Captures,
  Aliens,
  Blips,
  Tracker,
  End,
  Debrief,  // after a mission
};

struct Field {
  Setup setup;
  Campaign campaign;
  MissionId mission{1};
  std::uint8_t round = 0;
  Phase phase{};
  std::optional<Seat> token;  // the activation token, in the marine phase
  Seats eliminated;
  std::optional<Ending> ending;  // of this mission

  PerCharacter<Member> members;
  Enemies present;
  PerEnemy<Enemy> enemies;                             // blank but for those present
  base::Bounded<BlipValue, kMaxMissionBlips> unfound;  // under the mission blips, lowest first
  Doors barricaded;
  base::Bounded<Entrance, kMaxSpawnPoints + kMaxTunnels> entrances;
  base::Bounded<Prop, kMaxCrates + kMaxComputers + 1> props;
  base::Bounded<Sentry, kMaxSentries> sentries;
  std::uint8_t haste = 0;
  std::uint8_t frenzy = 0;

  Endurance endurance;
  Tracker tracker;

  const Member& operator[](CharacterId id) const { return members[id]; }
  const Enemy& operator[](EnemyId id) const { return enemies[id]; }
  const Entrance& operator[](EntranceId id) const { return entrances[std::to_underlying(id)]; }
  const Prop& operator[](PropId id) const { return props[std::to_underlying(id)]; }
  const Sentry& operator[](SentryId id) const { return sentries[std::to_underlying(id)]; }

  base::IdSet<EntranceId> entrance_ids() const {
    return base::IdSet<EntranceId>::first(entrances.size());
  }
  base::IdSet<PropId> prop_ids() const { return base::IdSet<PropId>::first(props.size()); }
  base::IdSet<SentryId> sentry_ids() const { return base::IdSet<SentryId>::first(sentries.size()); }

  friend bool operator==(const Field&, const Field&) = default;
};

}  // namespace aliens
