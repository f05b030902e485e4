#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "common/games/mars/rules/flow.hpp"

namespace mars {

// A whole row or column, for a semi-random strike.
struct Line {
  enum class Axis : std::uint8_t { Row, Column };

  Axis axis{};
  int number = 1;

  Squares squares() const { return axis == Axis::Row ? whole_row(number) : whole_column(number); }
};

// One answer: a kind, and whatever that kind names.
class Option {
 public:
  enum class Kind : std::uint8_t {
    // These name nothing.
    Back,
    Pass,  // in a window for a card
    Done,
    EndTurn,
    PassRound,
    DeployRest,
    Exit,
    StandUp,
    Heroic,  // an extra action
    Uplink,
    Dodge,
    FightBack,
    NewRow,
    // A figure.
    Select,
    Pick,
    Fight,
    Shoot,  // and a weapon
    Aim,    // and a weapon
    // A square.
    Move,
    Cover,
    Point,
    // One thing each.
    Use,      // a skill
    Play,     // a card
    Discard,  // a card
    Trigger,  // a row
    Extend,   // a row
    Along,    // a line
    Towards,  // a direction
    Piece,    // a spot
    Orient,   // quarter turns clockwise
    Choose,   // a profile
  };

  constexpr Option() = default;
  constexpr Option(Kind kind) : kind_(kind) {}  // implicit, so that `Kind::Done` is an option
  // The numbers are those of the protocol.
  constexpr Option(Kind kind, auto subject) : kind_(kind), subject_(narrow(subject)) {}
  constexpr Option(Kind kind, auto subject, auto detail)
      : kind_(kind), subject_(narrow(subject)), detail_(narrow(detail)) {}
  static constexpr Option of(Line line) { return {Kind::Along, line.number, line.axis}; }
  static constexpr Option of(Spot spot) { return {Kind::Piece, spot.square, spot.part}; }

  constexpr Kind kind() const { return kind_; }
  constexpr std::uint8_t subject() const { return subject_; }
  constexpr std::uint8_t detail() const { return detail_; }

  constexpr FigureId figure() const { return FigureId{subject_}; }
  constexpr Weapon weapon() const { return Weapon{detail_}; }
  constexpr Square square() const { return Square{subject_}; }
  constexpr Skill skill() const { return Skill{subject_}; }
  constexpr CardId card() const { return CardId{subject_}; }
  constexpr RowId row() const { return RowId{subject_}; }
  constexpr Line line() const { return {Line::Axis{detail_}, subject_}; }
  constexpr Direction direction() const { return Direction{subject_}; }
  constexpr Spot spot() const { return {square(), Spot::Part{detail_}}; }
  constexpr int quarters() const { return subject_; }
  constexpr ProfileId profile() const { return ProfileId{subject_}; }

  friend constexpr bool operator==(Option, Option) = default;

 private:
  static constexpr std::uint8_t narrow(auto value) { return static_cast<std::uint8_t>(value); }

  Kind kind_ = Kind::Back;
  std::uint8_t subject_ = 0;
  std::uint8_t detail_ = 0;
};

using Options = base::Bounded<Option, 240>;

struct Decision {
  Prompt prompt{};
  Options options;

  template <class Id>
  void offer_each(Option::Kind kind, base::IdSet<Id> subjects) {
    for (const Id subject : subjects) options.push_back({kind, subject});
  }
};

// The steps of one answer. Nothing happens until the last, so until then they are private.
using Draft = base::Bounded<Option, 4>;

inline std::optional<Option> step_of(const Draft& draft, Option::Kind kind) {
  const auto* found = std::ranges::find(draft, kind, &Option::kind);
  return found == draft.end() ? std::nullopt : std::optional(*found);
}

}  // namespace mars
