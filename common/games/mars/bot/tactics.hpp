#pragma once

#include "common/games/mars/bot/goals.hpp"
#include "common/games/mars/rules/option.hpp"

namespace mars {

// What one side's figures gain by what they might do, beside doing nothing.
class Tactics {
 public:
  struct Action {
    Option option = Option::Kind::Done;
    float gain = 0;
  };
  struct Outlook {
    float danger = 0;  // hits to be expected
    float best_shot = 0;
  };

  Tactics(const Position& position, Side side);

  // For a complete action: the draft's steps after any that selects the figure.
  float gain(const Activation& activation, const Draft& draft);
  Action best_action(const Activation& activation);
  // Of a move, and any fight that ends it.
  float gain_of_move(FigureId figure, Square destination);
  float gain_of_shot(FigureId figure, Option shot) const;
  // Of being there: its goals, what it could shoot, and what could shoot it.
  float footing(FigureId figure, Square square);
  const Outlook& outlook(FigureId figure, Square square);
  const Goals& goals() const { return goals_; }

 private:
  float chance_of_being_shot(FigureId figure, Square square, FigureId enemy) const;
  float chance_of_being_beaten(FigureId figure, Square square, FigureId enemy) const;
  float danger(FigureId figure, Square square) const;
  float best_shot(FigureId figure, Square from) const;
  float worth_of_shot(FigureId figure, const Gun& gun, Square from, FigureId target,
                      bool aimed) const;
  float best_step(FigureId figure);
  float gain_of_cover(Squares squares) const;
  float gain_of_exit(FigureId figure) const;
  float gain_of_skill(const Activation& activation, Skill skill, const Draft& draft);
  float footing_now(FigureId figure);

  const Position& position_;
  Side side_;
  Goals goals_;
  Squares occupied_;
  Squares own_squares_;
  Squares enemy_squares_;
  // Figures of one profile have much the same outlook, so it is reckoned once for all of them.
  base::EnumArray<ProfileId, Squares, kMaxProfiles> reckoned_;
  base::EnumArray<ProfileId, PerSquare<Outlook>, kMaxProfiles> outlooks_;
};

}  // namespace mars
