#include <algorithm>

#include "common/games/mars/rules/decision.hpp"
#include "common/games/mars/rules/movement.hpp"
#include "common/games/mars/rules/referee.hpp"
#include "common/games/mars/rules/view.hpp"

namespace mars {
namespace {

using Kind = Option::Kind;

// For each partner. It is enough to change one's mind about every figure.
constexpr std::uint8_t kMostHandOvers = 2 * kMaxFiguresPerSide;

// M13.2
void lay_counters(Referee& referee) {
  const Counters& counters = referee.field.counters;
  while (counters.face_down.count() < kCountersUsed) {
    const Square square = roll_square(referee.random);
    if ((referee.scenario.deployment_squares() | counters.face_down).contains(square)) continue;
    referee.announce({.kind = Happened::CounterLaid, .square = square});
  }
  referee.state.critters = deal_critters(referee.content, counters, referee.random);
}

// M13.3
void deal(Referee& referee) {
  for (const Side side : kSides) {
    while (!referee.state.hands[side].full()) draw(referee, side);
  }
}

// Spread out, and in the middle of the board first.
Square roomiest(const Position& position, Squares squares) {
  return *std::ranges::min_element(squares, {}, [&](Square square) {
    const int across = 2 * column_of(square) - kBoardWidth - 1;
    const int up = 2 * row_of(square) - kBoardWidth - 1;
    return std::pair(position.in(square).count(), across * across + up * up);
  });
}

// A team's are placed together, or its players would be asked by turns.
void deploy_rest(Referee& referee, Side side) {
  for (auto next = next_to_deploy(referee); next && referee.side_of(*next) == side;
       next = next_to_deploy(referee)) {
    referee.announce(Happened::Deployed, *next,
                     roomiest(referee, deployment_squares(referee, *next)));
  }
}

// M1.5. The first partner of a team has their say, and then the second.
void begin_dividing(Flow& flow, Side side) {
  flow.phase = Phase::Dividing;
  flow.turn.side = side;
  flow.allowance = kMostHandOvers;
}

void advance_dividing(Referee& referee) {
  Flow& flow = referee.now;
  const Side side = flow.turn.side;
  const bool is_team = referee.field.setup.teams[side];
  if (is_team && flow.allowance > 0) {
    referee.ask(referee.captain_of(side), Prompt::Divide);
  } else if (is_team && flow.captains[side] == Partner::First) {
    flow.captains[side] = Partner::Second;
    begin_dividing(flow, side);
  } else if (side == Side::Martians) {
    flow.captains[side] = Partner::First;
    begin_dividing(flow, Side::Humans);
  } else {
    flow = {.phase = Phase::Deploying};
  }
}

}  // namespace

void advance_set_up(Referee& referee) {
  Flow& flow = referee.now;
  if (flow.phase == Phase::Arranging && flow.allowance == 0) flow.phase = Phase::Orienting;
  if (flow.phase == Phase::Arranging) {
    referee.ask(referee.captain_of(Side::Humans), Prompt::Arrange);
  } else if (flow.phase == Phase::Orienting) {
    referee.ask(referee.captain_of(Side::Martians), Prompt::Orient);
  } else if (flow.phase == Phase::Dividing) {
    advance_dividing(referee);
  } else if (!referee.field.unchosen.empty()) {
    referee.ask(referee.owner_of(referee.field.unchosen.front()), Prompt::ChooseHero);
  } else {
    begin_dividing(flow, Side::Martians);
  }
}

void advance_deployment(Referee& referee) {
  const std::optional<FigureId> figure = next_to_deploy(referee);
  if (!figure && referee.field.round > 0) {
    referee.now.phase = Phase::Recalling;
  } else if (!figure) {
    const std::optional<Side> first = referee.scenario.first;
    const auto by_a_die = [&] {
      return roll_die(referee.random) <= 4 ? Side::Humans : Side::Martians;
    };
    referee.now.leader = first ? *first : by_a_die();
    begin_round(referee);
  } else if (const auto square = referee.scenario.is_chaos
                                     ? std::optional(roll_square(referee.random))
                                     : std::nullopt;
             square && deployment_squares(referee, *figure).contains(*square)) {
    referee.announce(Happened::Deployed, *figure, *square);
  } else {
    referee.ask(referee.owner_of(*figure), Prompt::Deploy);
  }
}

void answer_set_up(Referee& referee, Ask ask, const Draft& draft) {
  const Option option = draft.back();
  const Side side = ask.player.side;
  switch (option.kind()) {
    case Kind::Piece:
      --referee.now.allowance;
      referee.announce({.kind = Happened::PieceMoved,
                        .side = side,
                        .from = draft[0].spot(),
                        .to = option.spot()});
      break;
    case Kind::Orient:
      referee.announce({.kind = Happened::Oriented, .side = side, .amount = option.subject()});
      if (referee.scenario.has_counters) lay_counters(referee);
      deal(referee);
      referee.now.phase = Phase::Choosing;
      break;
    case Kind::Choose:
      referee.announce({.kind = Happened::HeroChosen,
                        .side = side,
                        .figure = referee.field.unchosen.front(),
                        .profile = option.profile()});
      break;
    case Kind::Pick:
      --referee.now.allowance;
      referee.announce(Happened::HandedOver, option.figure());
      break;
    case Kind::Point:
      referee.announce(Happened::Deployed, next_to_deploy(referee).value(), option.square());
      break;
    case Kind::DeployRest: deploy_rest(referee, side); break;
    default: referee.now.allowance = 0; break;
  }
}

}  // namespace mars
