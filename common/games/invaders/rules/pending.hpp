#pragma once

// Work that has begun and not finished, kept as a stack of plain frames so that a state can be
// copied at any prompt. All of it is public: it is what a bystander could follow.

#include <cstdint>
#include <optional>
#include <variant>

#include "common/games/invaders/cards/effect.hpp"
#include "common/games/invaders/rules/option.hpp"

namespace invaders {

// Where a script comes from.
struct Source {
  Side side{};
  std::optional<CardId> card;  // none: a strategy
  PieceId piece = kNoPiece;
  std::optional<Zone> here;  // where the card stood when this began; it may have gone since

  friend bool operator==(const Source&, const Source&) = default;
};

// The choices made for a script, or the zone that a card is played into.
struct Aim {
  std::optional<Zone> zone;
  base::Bounded<PieceId, kMaxTargets> targets;

  friend bool operator==(const Aim&, const Aim&) = default;
};

// A card between its owner's hand and the board or the discard pile.
struct Announced {
  enum class Stage : std::uint8_t {
    Open,     // the other side may still cancel it
    Settled,  // it goes ahead, unless a cancel above it does
    Spent,    // carried out or cancelled, and bound for the discard pile
  };

  Side side{};
  CardId card{};
  Aim aim;
  Stage stage = Stage::Open;

  friend bool operator==(const Announced&, const Announced&) = default;
};

// A script being carried out.
struct Resolving {
  enum class Chainmail : std::uint8_t { Unasked, Declined, Active };

  Source source;
  ScriptId script{};
  Aim aim;
  bool aimed = false;
  std::uint8_t next_effect = 0;
  Chainmail chainmail = Chainmail::Unasked;

  friend bool operator==(const Resolving&, const Resolving&) = default;
};

// Cards about to leave one deck, or both together (I4.10).
struct Taking {
  enum class Kind : std::uint8_t { Draw, Drain, Cost, Retaliation };

  Kind kind{};
  Side by{};  // who brought it about
  PerSide<std::int16_t> amount;
  bool unpreventable = false;
  PerSide<bool> passed;

  bool is_forced_drain(Side side) const { return kind != Kind::Draw && by != side; }

  friend bool operator==(const Taking&, const Taking&) = default;
};

// Discards that a card has forced.
struct Discarding {
  Side side{};
  std::uint8_t left = 0;

  friend bool operator==(const Discarding&, const Discarding&) = default;
};

using Frame = std::variant<Announced, Resolving, Taking, Discarding>;

// The bundled cards' longest chain of cancels needs under half of this.
inline constexpr std::size_t kMaxPending = 24;

}  // namespace invaders
