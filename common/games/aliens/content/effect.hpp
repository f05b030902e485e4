#pragma once

// All that a card, an ability or a timed event can say. No rule asks for a card by its name.

#include <optional>

#include "common/games/aliens/content/terms.hpp"

namespace aliens {

enum class Verb : std::uint8_t {
  // To a character.
  Aim,      // its dial rises
  Shake,    // its dial falls
  Act,      // extra actions, in its activation
  Dash,     // it may move that many steps
  Shoot,    // it may make one Attack
  StandUp,  // itself, or else one that is adjacent
  KnockDown,
  // To a player's cards (section A3).
  Draw,
  Recycle,
  Exhaust,
  Discard,
  DiscardHand,
  // To a roll that has failed.
  Reroll,
  Lower,
  // To the enemy.
  Stun,        // an alien that has yet to activate in this phase does not
  Blips,       // arrive at the origin
  Facehugger,  // arrives at the origin
  Tunnel,      // one opens, and that many blips come out
  Grow,        // the alien nearest to the squad gains tokens
  Haste,       // aliens take more steps, the next time that they activate
  Frenzy,      // defence rolls are higher, the next time that aliens activate
  Breach,      // the barricades nearest to the squad fall
};
inline constexpr auto kVerbCodes = base::enum_names<Verb>(
    "aim", "shake", "act", "dash", "shoot", "stand_up", "knock_down", "draw", "recycle", "exhaust",
    "discard", "discard_hand", "reroll", "lower", "stun", "blips", "facehugger", "tunnel", "grow",
    "haste", "frenzy", "breach");

// Which verbs each kind of text may use. Hazards neither draw nor reveal, and events do not reveal,
// so that one card never sets off others without end.
using Verbs = base::IdSet<Verb>;
inline constexpr Verbs kCharacterVerbs = Verbs::first(std::to_underlying(Verb::Draw));
inline constexpr Verbs kRollVerbs{Verb::Reroll, Verb::Lower};
inline constexpr Verbs kBoons{Verb::Aim,     Verb::Act,  Verb::Dash,   Verb::Shoot,
                              Verb::StandUp, Verb::Draw, Verb::Recycle};
inline constexpr Verbs kEventVerbs = kBoons | kRollVerbs | Verbs{Verb::Stun};
inline constexpr Verbs kBanes{Verb::Shake,       Verb::KnockDown, Verb::Exhaust,    Verb::Discard,
                              Verb::DiscardHand, Verb::Blips,     Verb::Facehugger, Verb::Tunnel,
                              Verb::Grow,        Verb::Haste,     Verb::Frenzy,     Verb::Breach};

struct Effect {
  Verb verb{};
  std::uint8_t amount = 1;
  std::optional<CardKind> on_reveal;  // A3.6: only if the card revealed is of this kind
  std::optional<Check> check;         // the only rolls that a roll verb affects
  Origin origin{};

  friend bool operator==(const Effect&, const Effect&) = default;
};

// A12.3 and A12.4.
enum class Timing : std::uint8_t {
  OnActivation,
  DuringActivation,  // once in each
  EndOfActivation,
  EndPhase,
  Action,  // A6.6
  Roll,    // a reroll, of its own character's
};
inline constexpr auto kTimingCodes = base::enum_names<Timing>(
    "on_activation", "during_activation", "end_of_activation", "end_phase", "action", "roll");

// Its verb is a boon, or else Reroll with the timing Roll.
struct Ability {
  Timing timing{};
  int cost = 0;
  bool is_optional = false;  // matters to those that come by themselves
  Effect effect;
};

}  // namespace aliens
