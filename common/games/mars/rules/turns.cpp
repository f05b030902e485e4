#include "common/games/mars/rules/card_options.hpp"
#include "common/games/mars/rules/decision.hpp"
#include "common/games/mars/rules/referee.hpp"

namespace mars {
namespace {

using Kind = Option::Kind;

constexpr int kCivilianAlarm = 2;
constexpr int kCivilianFlight = 3;

// M12.15
void civilians_flee(Referee& referee) {
  const Figures civilians = referee.field.civilians();
  if (civilians.empty()) return;
  Squares alarming;
  for (const Square square : referee.held_by(Side::Martians))
    alarming |= within(kCivilianAlarm, square);
  referee.now.flung = civilians & referee.in(alarming);
  referee.now.flung_squares = kCivilianFlight;
}

void open_turn(Referee& referee) {
  Flow& flow = referee.now;
  const Side side = flow.turn.side;
  ++flow.turns;
  flow.turn.is_open = true;
  flow.turn.began_ready = !referee.ready(side).empty();
  referee.announce({.kind = Happened::TurnBegan, .side = side});
  if (side == Side::Humans) civilians_flee(referee);
}

// M15.20
void settle_zones(Referee& referee) {
  if (!referee.scenario.conquest) return;
  for (const Side side : kSides) {
    for (const Zone zone : referee.field.zones[enemy_of(side)]) {
      const Squares squares = referee.scenario.zones[zone];
      if (squares.meets(referee.held_by(side)) && !squares.meets(referee.held_by(enemy_of(side)))) {
        referee.announce({.kind = Happened::ZoneTaken, .side = side, .zone = zone});
      }
    }
  }
}

// M12.7
void lapse_borrowed_points(Referee& referee) {
  const std::uint8_t borrowed = referee.flow.turn.borrowed;
  if (borrowed == 0) return;
  for (const FigureId figure : referee.field.on_board()) {
    if (!referee.is_bereaved(figure)) continue;
    referee.announce({.kind = Happened::PointsLapsed,
                      .side = referee.side_of(figure),
                      .figure = figure,
                      .amount = borrowed});
  }
}

void end_turn(Referee& referee) {
  Flow& flow = referee.now;
  const Side side = flow.turn.side;
  lapse_borrowed_points(referee);
  settle_zones(referee);
  if (referee.field.setup.teams[side]) {
    flow.captains[side] = flow.captains[side] == Partner::First ? Partner::Second : Partner::First;
  }
  flow.turn = {.side = flow.passed[enemy_of(side)] ? side : enemy_of(side)};
}

void pass(Referee& referee) {
  const Side side = referee.flow.turn.side;
  referee.now.passed[side] = true;
  referee.announce({.kind = Happened::Passed, .side = side});
  end_turn(referee);
}

// The captain, unless only their partner has a figure to activate.
Player who_picks(const Position& position, Figures figures) {
  const Player captain = position.captain_of(position.flow.turn.side);
  if (figures.empty() || !position.owned_by(captain, figures).empty()) return captain;
  return position.owner_of(figures.front());
}

void activate(Referee& referee, const Draft& draft) {
  Flow& flow = referee.now;
  const FigureId figure = draft[0].figure();
  if (flow.orders.empty()) {
    ++flow.turn.activations;
  } else {
    --flow.orders.back().left;
  }
  flow.turn.activated.add(figure);
  flow.activation = {.figure = figure};
  referee.announce(Happened::Activated, figure);
  note_spent_sides(referee);
  act(referee, draft);
}

}  // namespace

// Whether a hand holds anything that can be played is secret, so any card is reason to ask.
void advance_turn(Referee& referee) {
  const Turn& turn = referee.flow.turn;
  if (!turn.is_open) {
    const bool all_marked =
        referee.ready(Side::Martians).empty() && referee.ready(Side::Humans).empty();
    all_marked ? end_round(referee) : open_turn(referee);
    return;
  }
  const Figures figures = selectable(referee);
  const bool might_play =
      has_a_play_left(referee) && (referee.field.hand_sizes[turn.side] > 0 ||
                                   !triggerable(referee, turn.side, turn.side).empty());
  if (!figures.empty() || might_play) {
    referee.ask(who_picks(referee, figures), Prompt::Turn);
  } else if (turn.activations + turn.plays == 0) {
    pass(referee);
  } else {
    end_turn(referee);
  }
}

void advance_orders(Referee& referee) {
  const Figures figures = selectable(referee);
  if (figures.empty() || referee.flow.orders.back().left == 0) {
    referee.now.orders.pop_back();
  } else {
    referee.ask(who_picks(referee, figures), Prompt::Orders);
  }
}

void answer_turn(Referee& referee, Ask ask, const Draft& draft) {
  switch (draft[0].kind()) {
    case Kind::Select: activate(referee, draft); break;
    case Kind::EndTurn: end_turn(referee); break;
    case Kind::PassRound: pass(referee); break;
    case Kind::Done: {
      Figures& eligible = referee.now.orders.back().eligible;
      eligible -= referee.owned_by(ask.player, eligible);
      break;
    }
    default:
      ++referee.now.turn.plays;
      play(referee, ask.player.side, draft);
      break;
  }
}

// M3.4
void note_spent_sides(Referee& referee) {
  Flow& flow = referee.now;
  if (flow.phase != Phase::Turns) return;
  for (const Side side : {flow.turn.side, enemy_of(flow.turn.side)}) {
    if (!flow.first_spent && referee.ready(side).empty()) flow.first_spent = side;
  }
}

}  // namespace mars
