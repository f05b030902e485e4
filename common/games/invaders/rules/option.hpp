#pragma once

#include <cstdint>
#include <utility>

#include "common/base/bounded.hpp"
#include "common/games/invaders/cards/terms.hpp"

namespace invaders {

// A card in play. Numbered in order of entry, and never used again in that game.
enum class PieceId : std::uint16_t {};
inline constexpr PieceId kNoPiece{};

// What a side is being asked.
enum class Prompt : std::uint8_t {
  Main,       // I5.3
  Cancel,     // I6.10
  Prevent,    // I11.5
  Chainmail,  // I9.4
  PlaceHero,  // I3.2, I8.5
  MakeRoom,   // I6.6
  Discard,    // made to by a card
  Ability,    // which of a card's abilities
  Deploy,     // I6.4: the zone for a card being played
  Zone,       // the zone that an effect names
  Target,
  Destination,  // I7.4
  Pay,          // I6.1
  Confirm,      // an action with nothing to choose, so that no single click commits it
};

// One small step of a choice.
class Option {
 public:
  enum class Kind : std::uint8_t {
    Pass,
    EndTurn,
    Play,      // card
    Use,       // piece
    Strategy,  // strategy
    PlotDraw,
    SpendToken,  // piece
    Ability,     // ability
    Zone,        // zone
    Target,      // piece
    Discard,     // card
    DiscountDiscard,
    DiscountDrain,
    Confirm,
    Back,
  };

  constexpr Option() = default;
  // An option that has no subject. Implicit, so that `option == Kind::Pass` reads well.
  constexpr Option(Kind kind) : bits_(std::to_underlying(kind)) {}

  static constexpr Option play(CardId card) { return {Kind::Play, card}; }
  static constexpr Option use(PieceId piece) { return {Kind::Use, piece}; }
  static constexpr Option activate(Strategy strategy) { return {Kind::Strategy, strategy}; }
  static constexpr Option spend_token(PieceId piece) { return {Kind::SpendToken, piece}; }
  static constexpr Option pick(AbilityIndex ability) { return {Kind::Ability, ability}; }
  static constexpr Option pick(Zone zone) { return {Kind::Zone, zone}; }
  static constexpr Option pick(PieceId piece) { return {Kind::Target, piece}; }
  static constexpr Option discard(CardId card) { return {Kind::Discard, card}; }

  constexpr Kind kind() const { return static_cast<Kind>(bits_); }
  constexpr CardId card() const { return static_cast<CardId>(bits_ >> kKindBits); }
  constexpr PieceId piece() const { return static_cast<PieceId>(bits_ >> kKindBits); }
  constexpr Strategy strategy() const { return static_cast<Strategy>(bits_ >> kKindBits); }
  constexpr AbilityIndex ability() const { return static_cast<AbilityIndex>(bits_ >> kKindBits); }
  constexpr Zone zone() const { return static_cast<Zone>(bits_ >> kKindBits); }

  friend constexpr bool operator==(Option, Option) = default;

 private:
  template <class Subject>
  constexpr Option(Kind kind, Subject subject)
      : bits_(std::to_underlying(kind) |
              (std::uint32_t{std::to_underlying(subject)} << kKindBits)) {}

  static constexpr unsigned kKindBits = 8;

  // One word, since reading back whole what was written in halves stalls the processor.
  std::uint32_t bits_ = 0;
};

// At most a whole deck in hand, twelve cards in play, the strategies and a few more.
using Options = base::Bounded<Option, kMaxDeckSize + 24>;

struct Decision {
  // An aggregate's initialiser would clear the whole of `options`, for a tenth of a playout's time.
  explicit Decision(Prompt asked) : prompt(asked) {}

  Prompt prompt;
  int remaining = 0;  // cards or targets still to pick, or drains still to come
  Options options;    // none: this side may not choose now

  bool is_open() const { return !options.empty(); }
};

}  // namespace invaders
