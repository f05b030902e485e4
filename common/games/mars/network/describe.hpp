#pragma once

// Positions and options, as the network sees them. It is told nothing that is secret.

#include "common/games/mars/bot/judge.hpp"
#include "common/games/mars/network/facts.hpp"
#include "common/games/mars/rules/briefing.hpp"

namespace mars {

// For the options of the player who is being asked.
class OptionDescriber {
 public:
  OptionDescriber(const Position& position, Tactics& tactics);

  void describe_decision(Facts& facts) const;
  // The ratings have the best first.
  void describe_option(const Ratings& ratings, std::size_t place, Facts& facts);

 private:
  void describe_card(const Draft& plan, Facts& facts);
  void describe_action(FigureId figure, Option action, Facts& facts);
  void describe_figure(FigureId figure, Facts& facts);
  void describe_square(FigureId figure, Square square, Fact first, Facts& facts);
  void describe_move(FigureId figure, Square destination, Facts& facts);
  void describe_attack(const Forecast& forecast, FigureId enemy, Facts& facts) const;
  int threats_to(Square square);

  const Position& position_;
  Tactics& tactics_;
  Side side_;
  PerSquare<std::optional<std::uint8_t>> threats_;
};

// Gives the Martians' lead, in plain soldiers.
float describe_position(const Position& position, Facts& facts);

}  // namespace mars
