#pragma once

#include <vector>

#include "common/games/aliens/rules/flow.hpp"

namespace aliens {

// One answer: a kind, and whatever that kind names.
class Option {
 public:
  enum class Kind : std::uint8_t {
    // These name nothing.
    Back,
    Pass,  // in a window
    Hold,  // passes, and so do the rest of this phase's windows but those for rolls
    Done,
    Aim,
    Rest,
    Draw,     // one card
    DeckTop,  // to discard
    // A square.
    Move,   // an action, or a dash
    Step,   // goes on with the last Move
    Point,  // for a sentry gun, or for enemies to arrive on
    Place,  // and a character
    // One thing each.
    Pick,      // a character
    Captor,    // an enemy, to take a captive or to go next
    Player,    // a seat
    Face,      // a direction
    Interact,  // a prop
    SealDoor,  // a door, to add or remove a barricade
    SealVent,  // an entrance, to add or remove a barricade
    Recycle,   // an amount, from the exhaust pile
    Card,      // to recycle, discard or reclaim
    // Two things each.
    Attack,   // an enemy, and a slot
    Use,      // a slot's ability, and a character
    Equip,    // a card, and a character
    Unequip,  // a slot, and a character
    Play,     // a card, and the character or enemy that its verb needs, if any
    Embark,   // a mission, and for a Rescue a character
  };

  constexpr Option() = default;
  constexpr Option(Kind kind) : kind_(kind) {}  // implicit, so that `Kind::Done` is an option
  // The numbers are those of the protocol.
  constexpr Option(Kind kind, auto subject)
      : kind_(kind), subject_(static_cast<std::uint16_t>(subject)) {}
  constexpr Option(Kind kind, auto subject, auto detail)
      : kind_(kind),
        detail_(static_cast<std::uint8_t>(detail)),
        subject_(static_cast<std::uint16_t>(subject)) {}

  constexpr Kind kind() const { return kind_; }
  constexpr std::uint16_t subject() const { return subject_; }
  constexpr std::uint8_t detail() const { return detail_; }

  constexpr Square square() const { return Square{subject_}; }
  constexpr CharacterId character() const {
    return static_cast<CharacterId>(kind_ == Kind::Pick ? subject_ : detail_);
  }
  constexpr EnemyId enemy() const {
    return static_cast<EnemyId>(kind_ == Kind::Play ? detail_ : subject_);
  }
  constexpr Slot slot() const {
    return static_cast<Slot>(kind_ == Kind::Attack ? detail_ : subject_);
  }
  constexpr Seat seat() const { return static_cast<Seat>(subject_); }
  constexpr Direction direction() const { return static_cast<Direction>(subject_); }
  constexpr PropId prop() const { return static_cast<PropId>(subject_); }
  constexpr DoorId door() const { return static_cast<DoorId>(subject_); }
  constexpr EntranceId entrance() const { return static_cast<EntranceId>(subject_); }
  constexpr int amount() const { return subject_; }
  constexpr CardId card() const { return static_cast<CardId>(subject_); }
  constexpr MissionId mission() const { return static_cast<MissionId>(subject_); }

  friend constexpr bool operator==(Option, Option) = default;

 private:
  Kind kind_ = Kind::Back;
  std::uint8_t detail_ = 0;
  std::uint16_t subject_ = 0;
};

using Do = Option::Kind;
using Options = std::vector<Option>;

template <class Id>
void offer_each(Options& options, Do kind, base::IdSet<Id> subjects) {
  for (const Id subject : subjects) options.emplace_back(kind, subject);
}

struct Decision {
  Prompt prompt{};
  Options options;
};

}  // namespace aliens
