#pragma once

#include "common/games/aliens/rules/field.hpp"
#include "common/games/aliens/rules/roll.hpp"

namespace aliens {

// Something that happened. Everyone is told the same. Each kind notes the members that it uses.
struct Event {
  enum class Kind : std::uint8_t {
    MissionBegan,   // mission, character: the captive sought, if amount is 1
    HeroChosen,     // seat, character: at set-up, or as A2.3 or A7.10 flips it
    HeroLapsed,     // character, a companion whose guardian is lost
    Eliminated,     // seat
    Benched,        // character
    Placed,         // character, square
    SentryPlaced,   // square, facing
    RoundBegan,     // amount: its number
    PhaseBegan,     // phase
    TurnBegan,      // seat
    TimeCame,       // amount: which of the mission's timed events
    MissionEnded,   // ending
    Rescued,        // character
    CampaignEnded,  // amount: the score

    Activated,    // seat, character
    DialSet,      // character, amount: by A5.2 or a shot
    Aimed,        // character, amount: the dial now
    Shaken,       // character, amount: the dial now
    ActionsWon,   // character, amount
    Stepped,      // character, square
    Exited,       // character
    Fired,        // character, card, enemy, square
    Rolled,       // character, roll
    RollChanged,  // character, roll
    Rested,       // character
    AbilityUsed,  // character, slot, and card if it is on one
    PropUsed,     // character, index, square
    DoorSealed,   // character, index, square: its second; amount: 1 if it now is, else 0
    VentSealed,   // character, index: an entrance, square; amount: 1 if it now is, else 0
    KnockedDown,  // character
    StoodUp,      // character
    Killed,       // character, square
    Captured,     // character, square
    Facehugged,   // character

    EnemyArrived,  // enemy, breed, square
    EnemyStepped,  // enemy, square
    Spotted,       // enemy, square, amount: its value
    QuarryFound,   // enemy, square
    Struck,        // enemy, character: it attacks
    Wounded,       // enemy, square: it loses a token
    Slain,         // enemy, breed, square
    EnemyLeft,     // enemy, square: with a captive, or onto a face
    Stunned,       // enemy, square
    Grew,          // enemy, square, amount: its tokens now
    BlipsRolled,   // index: the board, amount: their speed
    Battered,      // square, amount: the d6 against a barricade there
    DoorBroken,    // index, square
    VentBroken,    // index, square
    TunnelOpened,  // square
    SentryFired,   // index, square, amount and other: the dice
    Hastened,      // amount: the haste now
    Frenzied,      // amount: the frenzy now
    TrackerDrawn,  // seat, tracker
    TrackerRebuilt,
    ThreatShown,  // amount: of the next tracker card

    Issued,       // character, slot, card: from the deck, at set-up
    Returned,     // character, slot, card: to the deck, at set-up
    Shuffled,     // the deck
    Drew,         // seat, card
    Exhausted,    // amount
    Worn,         // card: from the exhaust pile to the discards
    Revealed,     // card
    PutBack,      // card, amount: 1 if under the exhaust pile
    Recycled,     // amount, from the exhaust pile
    HandedBack,   // seat, card: recycled from a hand
    Discarded,    // seat, card: from a hand
    Burnt,        // card: discarded from the deck, or a hazard drawn
    HazardFired,  // card
    Equipped,     // seat, character, slot, card
    Unequipped,   // seat, character, slot, card
    Dropped,      // character, slot, card: discarded
    Spent,        // character, slot, card: onto the exhaust pile
    Played,       // seat, card
    Resolved,     // card: onto the exhaust pile
    Reclaimed,    // seat, card: from the discards, by A10.2
    Removed,      // card: from the discards, for the campaign
    Regained,     // card, that was removed
  };

  Kind kind{};
  Seat seat{};
  CharacterId character{};
  EnemyId enemy{};
  Square square{};
  std::uint8_t amount = 0;
  std::uint8_t other = 0;
  std::uint8_t index = 0;  // of a door, an entrance, a prop, a sentry or a board
  Slot slot{};
  CardId card{};
  TrackerId tracker{};
  MissionId mission{1};
  Breed breed{};
  Direction facing{};
  Phase phase{};
  Ending ending{};
  Roll roll;

  friend bool operator==(const Event&, const Event&) = default;
};

using Happened = Event::Kind;

}  // namespace aliens
