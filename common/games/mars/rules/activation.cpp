#include "common/games/mars/rules/actions.hpp"
#include "common/games/mars/rules/movement.hpp"
#include "common/games/mars/rules/referee.hpp"

namespace mars {
namespace {

using Kind = Option::Kind;

// `left` is what remains if this was the first half of a whole action.
void use_up(Activation& activation, Stage left = Stage::Spent) {
  if (std::exchange(activation.bought, std::nullopt)) return;
  activation.stage = activation.stage == Stage::Whole ? left : Stage::Spent;
}

void move(Referee& referee, Activation& activation, Square destination) {
  const FigureId figure = activation.figure;
  const bool fights = referee.held_by(enemy_of(referee.side_of(figure))).contains(destination);
  const auto path = path_to(referee, figure, destination);
  // The free move of M12.14 is inside the action, which a fight ends (M4.5).
  if (fights && activation.bought == Stage::Step) activation.stage = Stage::Spent;
  use_up(activation, path.size() == 1 && !fights ? Stage::Half : Stage::Spent);
  activation.has_moved = activation.stage == Stage::Half;
  referee.now.walk = {.figure = figure, .path = path};
}

void leave(Referee& referee, FigureId figure) {
  const int points = exit_points(referee, figure, referee.square_of(figure)).value();
  referee.announce(Happened::Exited, figure);
  referee.score(referee.side_of(figure), points);
}

// M12.6
void give_covering_fire(Referee& referee, FigureId figure, Squares squares) {
  referee.announce({.kind = Happened::Covered,
                    .side = referee.side_of(figure),
                    .figure = figure,
                    .squares = squares});
  for (const FigureId each :
       referee.of_rank(Rank::Soldier, referee.in(squares)-referee.field.rattled)) {
    referee.announce(Happened::Rattled, each);
  }
}

void use_skill(Referee& referee, FigureId figure, Skill skill, const Draft& draft) {
  referee.spend(Happened::SkillUsed, figure, skill);
  if (skill == Skill::TooManyLateNights) {
    referee.now.activation->bought = Stage::Step;
    return;
  }
  const std::optional<Option> point = step_of(draft, Kind::Point);
  referee.now.orders.push_back(
      orders_from(referee, figure, skill, point ? point->square() : referee.square_of(figure)));
  referee.now.activation.reset();
}

// M11.3
void buy_an_action(Referee& referee, Activation& activation) {
  referee.spend(Happened::ExtraAction, activation.figure);
  if (activation.stage != Stage::Whole) activation.stage = Stage::Spent;
  activation.bought = Stage::Half;
  activation.has_moved = false;
}

void collect(Referee& referee, Side side, Square square) {
  if (!referee.field.counters.face_up[side].contains(square)) return;
  referee.announce({.kind = Happened::CounterCollected, .side = side, .square = square});
  referee.score_counter(side);
}

// M10.2 and M15.18
void step(Referee& referee, Walk& walk) {
  const FigureId figure = walk.figure;
  const Side side = referee.side_of(figure);
  const Square square = walk.path.pop_back();
  referee.announce(Happened::Moved, figure, square);
  if (referee.field.loot_dropped == square && side == Side::Humans &&
      referee.profile(figure).rank == Rank::Hero) {
    referee.announce(Happened::LootTaken, figure);
  }
  if (referee.field.counters.face_down.contains(square)) {
    const Side kind = referee.state.critters.contains(square) ? Side::Martians : Side::Humans;
    referee.state.critters.remove(square);
    referee.announce({.kind = Happened::CounterRevealed, .side = kind, .square = square});
    walk.may_tinker =
        kind == Side::Humans && referee.has(figure, Skill::FixinStuff) && referee.may_spend(figure);
  }
  if (!walk.may_tinker) collect(referee, side, square);
}

// M12.18
Weapon weapon_made_on(int face) {
  if (face <= 3) return Weapon::Own;
  return face <= 6 ? Weapon::Blaster : Weapon::FreezePistol;
}

}  // namespace

void advance_activation(Referee& referee) {
  Activation& activation = *referee.now.activation;
  const bool is_there = referee.is_on_board(activation.figure);
  if (is_there && actions(referee, activation).options != Options{Kind::Done}) {
    referee.ask(referee.owner_of(activation.figure), Prompt::Act);
  } else if (!is_there || !std::exchange(activation.bought, std::nullopt)) {
    referee.now.activation.reset();
  }
}

void act(Referee& referee, const Draft& draft) {
  Activation& activation = *referee.now.activation;
  const FigureId figure = activation.figure;
  const Option option = draft[draft[0].kind() == Kind::Select ? 1 : 0];
  activation.has_just_missed = false;
  switch (option.kind()) {
    case Kind::Move: move(referee, activation, option.square()); break;
    case Kind::Exit: leave(referee, figure); break;
    case Kind::StandUp:
      use_up(activation, Stage::Half);
      referee.announce(Happened::StoodUp, figure);
      break;
    case Kind::Shoot:
    case Kind::Aim:
      use_up(activation, option.kind() == Kind::Shoot ? Stage::Step : Stage::Spent);
      open_fire(referee, figure, option);
      break;
    case Kind::Cover:
      use_up(activation);
      give_covering_fire(referee, figure, covered_by(draft));
      break;
    case Kind::Fight:
      use_up(activation);
      attack(referee, figure, option.figure(), false);
      break;
    case Kind::Heroic: buy_an_action(referee, activation); break;
    case Kind::Use: use_skill(referee, figure, option.skill(), draft); break;
    case Kind::Uplink:
      referee.spend(Happened::UplinkMade, figure);
      referee.score(referee.side_of(figure), referee.scenario.uplink->points);
      break;
    default:
      if (!std::exchange(activation.bought, std::nullopt)) referee.now.activation.reset();
      break;
  }
}

void advance_walk(Referee& referee) {
  Walk& walk = *referee.now.walk;
  if (walk.may_tinker) {
    referee.ask(referee.owner_of(walk.figure), Prompt::Tinker);
  } else if (!walk.path.empty()) {
    step(referee, walk);
  } else {
    referee.now.charger = walk.figure;
    referee.now.walk.reset();
  }
}

void answer_tinker(Referee& referee, Option option) {
  const FigureId figure = referee.flow.walk->figure;
  const Side side = referee.side_of(figure);
  referee.now.walk->may_tinker = false;
  if (option == Kind::Done) {
    collect(referee, side, referee.square_of(figure));
    return;
  }
  referee.spend(Happened::SkillUsed, figure, Skill::FixinStuff);
  const int face = roll_die(referee.random);
  referee.announce({.kind = Happened::Tinkered,
                    .side = side,
                    .figure = figure,
                    .weapon = weapon_made_on(face),
                    .roll = single_die(face, Needs{4})});
}

// M9.3 and M9.4
void scatter(Referee& referee, FigureId figure, int squares) {
  if (!referee.is_on_board(figure)) return;
  const Square from = referee.square_of(figure);
  const Square to = scattered(referee, from, roll_direction(referee.random), squares,
                              referee.held_by(enemy_of(referee.side_of(figure))));
  referee.announce(Happened::Scattered, figure, to);
  if (to != from && !referee.field.civilians().contains(figure)) referee.now.charger = figure;
}

// M12.15
void settle_civilians(Referee& referee) {
  for (const FigureId civilian : referee.field.civilians()) {
    const Square square = referee.square_of(civilian);
    const bool is_caught = !referee.in(square, Side::Martians).empty();
    if (is_caught == !referee.in(square, Side::Humans).empty()) continue;
    const Side side = is_caught ? Side::Martians : Side::Humans;
    referee.announce({.kind = Happened::CivilianTaken, .side = side, .figure = civilian});
    referee.score_counter(side);
  }
}

}  // namespace mars
