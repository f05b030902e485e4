#pragma once

#include <cstdint>
#include <optional>

#include "common/games/invaders/rules/option.hpp"

namespace invaders {

// Something that happened, as one viewer may know it. Each kind lists the fields that it sets
// besides `side`, which is whose card, deck or turn it concerns.
struct SeenEvent {
  enum class Kind : std::uint8_t {
    TurnBegan,        // total: the round
    Drew,             // card, for its owner only
    Drained,          // card
    Discarded,        // card
    Played,           // card; zone, if one was named
    Used,             // card, piece
    Triggered,        // card, piece: its on-entry or every-turn text begins
    Activated,        // strategy
    PlotActionTaken,  //
    Targeted,         // card, piece, zone
    Cancelled,        // card
    Prevented,        // amount; card that did it
    Entered,          // card, piece, zone
    Moved,            // card, piece, zone: where to
    Destroyed,        // card, piece, zone
    Sacrificed,       // card, piece, zone
    PowerChanged,     // card, piece, amount, total: its net power tokens
    TokensChanged,    // card, piece, amount, total
    ZoneChanged,      // zone, amount, total: its power
    OpsChanged,       // amount, total
    PlotMoved,        // amount, total
    Recycled,         // amount
    HandShuffled,     // amount
    HeroRevealed,     // card
    HeroReadied,      // card, piece
    Snatched,         // card, piece, zone
    Attacked,         // zone, amount: the attack, total: the defence
    AttackCalledOff,  //
    AttackSkipped,    //
    CheckFailed,      //
    Blocked,          // card and piece whose effect it was, if any; blocker, zone: where that is
  };

  Kind kind{};
  Side side{};
  std::optional<CardId> card;
  PieceId piece = kNoPiece;
  std::optional<Zone> zone;
  std::optional<Strategy> strategy;
  int amount = 0;
  int total = 0;
  std::optional<CardId> blocker;

  friend bool operator==(const SeenEvent&, const SeenEvent&) = default;
};

// What is secret is held apart, so that passing on the open part can never leak it.
struct Event {
  SeenEvent open;
  std::optional<CardId> secret;  // known to open.side alone

  friend bool operator==(const Event&, const Event&) = default;
};

inline SeenEvent redact(const Event& event, std::optional<Side> viewer) {
  SeenEvent seen = event.open;
  if (event.secret && viewer == seen.side) seen.card = event.secret;
  return seen;
}

}  // namespace invaders
