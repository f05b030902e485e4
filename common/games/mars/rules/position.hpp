#pragma once

#include "common/games/mars/rules/flow.hpp"
#include "common/games/mars/town/sight.hpp"

namespace mars {

// Questions about a board, all of which anyone at the table could answer.
class Position {
 public:
  Position(const Content& of, const Board& board)
      : content(of), field(board.field), flow(board.flow), scenario(of[field.setup.scenario]) {}

  const Content& content;
  const Field& field;
  const Flow& flow;
  const Scenario& scenario;

  const Profile& profile(FigureId id) const { return content[field.figures[id].profile]; }
  bool has(FigureId id, Skill skill) const { return profile(id).skills.contains(skill); }
  Square square_of(FigureId id) const { return field.figures[id].square; }
  Side side_of(FigureId id) const {
    return field.forces[Side::Martians].contains(id) ? Side::Martians : Side::Humans;
  }
  // Partners are dealt their side's figures by turns, and then swap as they like (M1.5).
  Player owner_of(FigureId id) const;
  Figures owned_by(Player player, Figures among) const;
  Player captain_of(Side side) const { return {side, flow.captains[side]}; }
  const Force& force_of(FigureId id) const;
  Figures of_rank(Rank rank, Figures among) const;
  Figures with(Skill skill, Figures among) const;
  const Effect& effect_of(CardId card, Side side) const { return content[card].faces[side].effect; }

  Figures in(Squares squares) const;  // on the board, civilians included
  Figures in(Square square) const { return in(Squares{square}); }
  Figures in(Square square, Side side) const { return in(square)&field.forces[side]; }
  Squares squares_of(Figures figures) const;
  Squares held_by(Side side) const { return squares_of(field.on_board(side)); }
  Squares full_squares() const;
  Squares open_to(Side side) const {
    return kEverywhere - full_squares() - held_by(enemy_of(side));
  }

  Figures ready(Side side) const;  // M3.1
  bool is_on_board(FigureId id) const { return field.on_board().contains(id); }
  bool is_rattled(FigureId id) const { return field.rattled.contains(id); }
  Figures enemies_with(FigureId id) const { return in(square_of(id), enemy_of(side_of(id))); }
  bool is_pinned(FigureId id) const { return !(enemies_with(id) - field.rattled).empty(); }  // M4.2

  // M12.7
  std::optional<FigureId> lover_of(FigureId id) const;
  bool is_bereaved(FigureId id) const;
  bool may_spend(FigureId id) const;  // a heroic point, other than for a save (M11.5)

  int aid(Side side, Ongoing::Aid aid) const;  // from its longest such row
  // With its range as support and the night leave it.
  std::optional<Gun> gun_of(FigureId id, Weapon weapon) const;
  Sight sight(Square from, Square to) const {
    return sight_between(field.terrain, squares_of(field.on_board()), from, to);
  }
  Squares seen_by(Figures figures) const;

  // Of these figures in one square, those that an attack may be made on (M12.9).
  Figures exposed(Figures together) const;
  // The same, with one standing for all that their owner would pick from.
  Figures targets_among(Figures together) const;
  // One of each kind that a player could want to tell apart.
  Figures distinct(Figures figures) const;
};

}  // namespace mars
