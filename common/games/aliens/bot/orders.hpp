#pragma once

#include "common/games/aliens/rules/option.hpp"
#include "common/games/aliens/rules/position.hpp"

namespace aliens {

// What the mission asks of the squad next. Every bot works out the same, so they keep together.
class Orders {
 public:
  explicit Orders(const Position& position);

  // Of standing there. Only differences mean anything.
  float pull(Stand stand) const;
  // Of an Interact, SealDoor or SealVent from there, if it succeeds.
  float worth_of(Stand stand, Option job) const;
  // To where that character is bound.
  int steps_from(Stand stand) const;
  // Of the whole way that the squad has still to go.
  int steps_left() const { return steps_left_; }

 private:
  enum class Stage : std::uint8_t { Visit, Seal, Hold, Leave };
  using Places = base::Bounded<Square, 16>;

  bool plan_visits();
  bool plan_sealing();
  void survey_the_squad();
  int from_the_squad(Square square) const;
  int to_an_exit(Square from) const;
  int length_of_tour(Square first, Places others, int visits) const;
  int crates_wanted() const;
  float lead(Stand stand) const;
  float isolation(Stand stand) const;
  float neglect(Stand stand) const;
  bool may_leave(CharacterId character) const;
  float worth_of_door(Stand stand, DoorId door) const;

  const Position& position_;
  Stage stage_ = Stage::Visit;
  Places places_;  // the nearest will do; but for sealing, the squad is shared among them
  int steps_left_ = 0;
  float pace_ = 0;
  std::optional<CharacterId> escorted_;  // on the board, and the mission fails without her
  Characters settled_;                   // for this round
  PerCharacter<float> steps_after_moving_;
};

// The middle of the start area, which is the ground to hold.
Square post_of(const Mission& mission);

}  // namespace aliens
