#pragma once

#include <cstdint>
#include <optional>

#include "common/games/mars/rules/dice.hpp"
#include "common/games/mars/rules/field.hpp"

namespace mars {

// Something that happened. Each kind notes the members that it uses.
struct SeenEvent {
  enum class Kind : std::uint8_t {
    PieceMoved,   // from, to
    Oriented,     // amount: quarter turns
    HeroChosen,   // figure, profile
    CounterLaid,  // square
    Deployed,     // figure, square
    RoundBegan,   // amount: its number
    RoundEnded,
    TurnBegan,  // side
    Passed,     // side
    Summoned,   // figure, which may now enter
    Dismissed,  // figure, which did not

    Activated,    // figure
    Moved,        // figure, square
    Scattered,    // figure, square
    Exited,       // figure
    StoodUp,      // figure
    Shot,         // figure, target
    Attacked,     // figure, target
    Covered,      // figure, squares
    Rolled,       // figure, test, roll
    Unharmed,     // figure
    Saved,        // figure, by a heroic point
    Killed,       // figure
    Reserved,     // figure
    NerveRolled,  // figure, roll
    Rattled,      // figure
    Frozen,       // figure

    ExtraAction,   // figure
    SkillUsed,     // figure, skill
    UplinkMade,    // figure
    PointGained,   // figure
    PointsLapsed,  // figure, amount
    Tinkered,      // figure, roll, weapon: its own if it made none

    CounterRevealed,   // square, side: whose kind it is
    CounterCollected,  // square, side
    CivilianAppeared,  // figure, profile, square
    CivilianTaken,     // figure, side
    LootDropped,       // square
    LootTaken,         // figure
    ZoneTaken,         // side, zone
    Scored,            // side, amount

    Drew,          // side, and the card for that side alone
    EventDrawn,    // side, card
    EventSkipped,  // side, card
    Reshuffled,
    Discarded,     // side, card
    Played,        // side, card
    Laid,          // side, card, row: a new one if there is none such
    Triggered,     // side, card, row, amount: its cards
    Struck,        // squares, and roll if anyone is there
    Collapsed,     // squares
    MarkerPlaced,  // card, square
    MarkerMoved,   // card, square, amount: which marker

    HandedOver,  // figure, to the other partner
  };

  Kind kind{};
  Side side{};
  FigureId figure{};
  FigureId target{};
  Square square{};
  std::uint8_t amount = 0;
  std::optional<CardId> card;
  RowId row{};
  Test test{};
  Skill skill{};
  Weapon weapon{};
  ProfileId profile{};
  Zone zone{};
  Spot from;
  Spot to;
  Squares squares;
  Roll roll;

  friend bool operator==(const SeenEvent&, const SeenEvent&) = default;
};

struct Event {
  SeenEvent open;
  std::optional<CardId> secret;  // for the side that it happened to
  Setup table;                   // says which seats those are

  friend bool operator==(const Event&, const Event&) = default;
};

inline SeenEvent redact(const Event& event, std::optional<Side> viewer) {
  SeenEvent seen = event.open;
  if (event.secret && viewer == seen.side) seen.card = event.secret;
  return seen;
}

}  // namespace mars
