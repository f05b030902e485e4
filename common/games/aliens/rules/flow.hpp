#pragma once

// Where the game has got to, half-finished work included. All of it is public.

#include "common/games/aliens/rules/field.hpp"
#include "common/games/aliens/rules/roll.hpp"

namespace aliens {

// A step of the rules that is yet to be taken. Each notes what it uses of its Task.
enum class Job : std::uint8_t {
  // set_up.cpp
  ChooseHero,  // seat
  Muster,
  Prepare,  // seat
  PlaceSentry,
  Launch,
  // rounds.cpp
  Round,
  Turn,     // seat
  Command,  // seat, count: of grunts
  Stragglers,
  EndPhase,
  Timed,  // index: of the mission's timed event
  Verdict,
  // activation.cpp
  Abilities,  // those that are pending
  Act,
  Deactivate,   // count: 1 once its abilities have been triggered
  Work,         // character, index: the prop, after its Tech test
  SealDoor,     // character, index: the door, after its Tech test
  SealVent,     // character, index: the entrance, after its Tech test
  RestDraw,     // seat, character, index: of cards drawn so far
  RestRecycle,  // seat, character, count
  // walking.cpp
  Walk,  // character, count: of steps left
  Dash,  // seat, character, count: of steps left
  // shooting.cpp
  Shot,           // seat, character, slot, enemy, count: 1 in defensive fire
  ShotResult,     // with the fields of its Shot
  DefensiveFire,  // enemy
  // swarm.cpp
  Captures,
  Aliens,
  Blips,  // index: the next board
  Queue,  // of the enemies that are waiting
  Rouse,
  Prowl,     // enemy, character: its target, count: of steps left
  Strike,    // enemy
  Defended,  // enemy, character
  // tracker.cpp
  Tracker,  // count: of cards drawn so far
  // harm.cpp
  Promote,  // seat
  // effects.cpp
  Resolve,  // seat, character, enemy, effect
  PutBack,  // count: 1 if the revealed card came from the exhaust pile
  Retire,   // the latest event
  // windows.cpp
  Window,      // count: of seats that have passed
  RollWindow,  // count: of seats that have passed
  // campaign.cpp
  Reclaim,  // seat
  Attrition,
};

struct Task {
  Job job{};
  Seat seat{};
  std::optional<CharacterId> character;
  EnemyId enemy{};
  Slot slot{};
  std::uint8_t index = 0;
  std::uint8_t count = 0;
  Square square{};
  Effect effect;

  friend bool operator==(const Task&, const Task&) = default;
};

// Each notes what its Task says besides the seat that is asked.
enum class Prompt : std::uint8_t {
  ChooseHero,
  Bench,
  Prepare,
  PlaceSentry,
  FaceSentry,  // square
  FirstPlayer,
  Activate,  // a hero, or one of those left at the end
  Command,   // count: of grunts that it may yet activate
  Ability,
  Act,
  RestDraw,       // character, index: of cards drawn so far
  RestRecycle,    // character, count
  Dash,           // character, count
  FreeShot,       // character
  FullAuto,       // character, slot; and enemy if count is 1
  DefensiveFire,  // character, enemy
  Victim,         // enemy
  Captor,         // character
  Promote,
  Discard,  // effect: how many more, and whether from the hand alone
  Window,
  RollWindow,
  Reclaim,
  NextMission,
  // A12.1, at a table that asks about ties.
  Order,    // which enemy activates next
  Prey,     // enemy
  Arrival,  // effect: who arrives, and where; and for a tracker card, index: the seat that drew it
};

struct Ask {
  Prompt prompt{};
  Task task;

  friend bool operator==(const Ask&, const Ask&) = default;
};

// A5.2 to A5.6.
struct Activation {
  static constexpr std::uint8_t kActions = 2;

  Seat seat{};
  CharacterId character{};
  std::uint8_t actions = 0;  // left, extra ones included
  std::uint8_t steps = 0;    // left of the Move that it has just made
  bool has_acted = false;    // so A5.4 is over
  Slots used;                // During Activation

  friend bool operator==(const Activation&, const Activation&) = default;
};

using Path = base::Bounded<Square, kMaxSpeed>;

// Each hazard may leave two tasks behind while it sets off the next.
inline constexpr std::size_t kMaxTasks = 32 + 2 * kMaxHazards;

struct Flow {
  base::Bounded<Task, kMaxTasks> tasks;  // the next is last
  std::optional<Ask> asking;
  std::uint32_t turns = 0;

  std::optional<Activation> activation;
  PerCharacter<Slots> pending;  // abilities whose time has come
  Path path;                    // the next step is last
  std::optional<Roll> roll;
  Seats holding;  // are not to be asked about events again in this phase

  Enemies waiting;  // to activate at this speed
  std::uint8_t speed = 0;
  Enemies unmoved;   // blips whose boards are still to come
  Characters fired;  // or declined to, at the alien that has just closed in

  std::optional<Ending> result;  // of the whole game

  friend bool operator==(const Flow&, const Flow&) = default;
};

struct Board {
  Field field;
  Flow flow;

  friend bool operator==(const Board&, const Board&) = default;
};

}  // namespace aliens
