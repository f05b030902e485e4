#pragma once

#include <cstdint>
#include <optional>

#include "common/games/invaders/rules/option.hpp"

namespace invaders {

// Something that happened, as one viewer may know it. proto/invaders.proto lists the fields that
// each kind sets.
struct SeenEvent {
  enum class Kind : std::uint8_t {
    TurnBegan,
    Drew,
    Drained,
    Discarded,
    Played,
    Used,
    Triggered,
    Activated,
    PlotActionTaken,
    Targeted,
    Cancelled,
    Prevented,
    Entered,
    Moved,
    Destroyed,
    Sacrificed,
    PowerChanged,
    TokensChanged,
    ZoneChanged,
    OpsChanged,
    PlotMoved,
    Recycled,
    HandShuffled,
    HeroRevealed,
    HeroReadied,
    Snatched,
    Attacked,
    AttackCalledOff,
    AttackSkipped,
    CheckFailed,
    Blocked,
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
