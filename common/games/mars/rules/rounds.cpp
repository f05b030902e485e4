#include <algorithm>

#include "common/games/mars/rules/decision.hpp"
#include "common/games/mars/rules/referee.hpp"

namespace mars {
namespace {

using Kind = Option::Kind;

std::optional<Side> ahead_on_points(const Field& field) {
  const auto [martians, humans] = field.victory_points.values;
  if (martians == humans) return std::nullopt;
  return martians > humans ? Side::Martians : Side::Humans;
}

// M15.20
std::optional<Side> conqueror(const Position& position) {
  const std::optional<Conquest>& conquest = position.scenario.conquest;
  if (!conquest || std::cmp_less(position.field.round, conquest->from_round)) return std::nullopt;
  for (const Side side : kSides) {
    if (position.field.zones[side].count() >= conquest->zones_to_win) return side;
  }
  return std::nullopt;
}

// M15.21. With no more dead than may come back, there is nothing to choose.
void advance_recall(Referee& referee) {
  Flow& flow = referee.now;
  const Figures dead = flow.allowance > 0 ? recallable(referee) : Figures{};
  if (std::cmp_greater(dead.count(), flow.allowance)) {
    referee.ask(referee.captain_of(Side::Martians), Prompt::Recall);
    return;
  }
  for (const FigureId figure : dead) referee.announce(Happened::Summoned, figure);
  flow.allowance = 0;
  flow.phase = Phase::Claiming;
  flow.turn = {.side = enemy_of(flow.leader)};
}

void recall(Referee& referee, Option option) {
  if (option == Kind::Done) {
    referee.now.allowance = 0;
    return;
  }
  --referee.now.allowance;
  const Figures wanted = recallable(referee).where(
      [&](FigureId id) { return referee.field.figures[id].profile == option.profile(); });
  referee.announce(Happened::Summoned, wanted.front());
}

// M12.3. The leader is asked only to answer the other side's claim, which `turn.bound` holds.
void settle_first_turn(Referee& referee) {
  Flow& flow = referee.now;
  flow.phase = Phase::Turns;
  flow.turn.side = flow.turn.bound ? enemy_of(flow.leader) : flow.leader;
}

void claim(Referee& referee, Side side, Option option) {
  Flow& flow = referee.now;
  if (option != Kind::Done) {
    const FigureId figure = claimants(referee, side).front();
    referee.spend(Happened::SkillUsed, figure, Skill::Authority);
    flow.turn.bound = side == flow.leader ? std::nullopt : std::optional(figure);
  }
  if (option == Kind::Done || side == flow.leader) {
    settle_first_turn(referee);
  } else {
    flow.turn.side = flow.leader;
  }
}

// M3.5. One card at a time, since an event may start a fight.
void advance_drawing(Referee& referee) {
  Flow& flow = referee.now;
  const Side side = flow.turn.side;
  if (!referee.state.hands[side].full()) {
    draw(referee, side);
  } else if (side == flow.leader) {
    flow.phase = Phase::Discarding;
    flow.turn.side = enemy_of(side);
  } else {
    begin_round(referee);
  }
}

}  // namespace

void begin_round(Referee& referee) {
  Flow& flow = referee.now;
  referee.announce(
      {.kind = Happened::RoundBegan, .amount = static_cast<std::uint8_t>(referee.field.round + 1)});
  for (const FigureId figure : referee.field.those[Whereabouts::InReserve]) {
    referee.announce(Happened::Summoned, figure);
  }
  const std::optional<Conquest>& conquest = referee.scenario.conquest;
  flow.allowance = static_cast<std::uint8_t>(conquest ? conquest->recalled : 0);
  flow.phase = Phase::Deploying;
  flow.first_spent.reset();
  flow.passed = {};
  flow.affected = {};
}

void end_round(Referee& referee) {
  Flow& flow = referee.now;
  if (referee.scenario.conquest) {
    for (const FigureId figure : referee.field.those[Whereabouts::Entering]) {
      referee.announce(Happened::Dismissed, figure);
    }
  }
  referee.announce({.kind = Happened::RoundEnded});
  flow.leader = flow.first_spent.value_or(flow.turn.side);
  flow.turn = {.side = flow.leader};
  flow.phase = Phase::Discarding;
  if (const std::optional<Side> winner = conqueror(referee)) {
    flow.result = {Ending::Zones, winner};
  } else if (referee.field.round >= kLastRound) {
    flow.result = {Ending::RoundLimit, ahead_on_points(referee.field)};
  } else {
    move_markers(referee);
  }
}

void advance_between_rounds(Referee& referee) {
  Flow& flow = referee.now;
  const Side side = flow.turn.side;
  if (flow.phase == Phase::Recalling) {
    advance_recall(referee);
  } else if (flow.phase == Phase::Claiming) {
    const Figures figures = claimants(referee, side);
    if (figures.empty()) settle_first_turn(referee);
    if (!figures.empty()) referee.ask(referee.owner_of(figures.front()), Prompt::Authority);
  } else if (flow.phase == Phase::Discarding && referee.field.hand_sizes[side] > 0) {
    referee.ask(referee.captain_of(side), Prompt::Discard);
  } else {
    flow.phase = Phase::Drawing;
    advance_drawing(referee);
  }
}

void answer_between_rounds(Referee& referee, Ask ask, Option option) {
  const Side side = ask.player.side;
  if (ask.prompt == Prompt::Recall) {
    recall(referee, option);
  } else if (ask.prompt == Prompt::Authority) {
    claim(referee, side, option);
  } else if (option == Kind::Done) {
    referee.now.phase = Phase::Drawing;
  } else {
    referee.announce({.kind = Happened::Discarded, .side = side, .card = option.card()});
  }
}

std::optional<Result> result_of(const Position& position) {
  const Field& field = position.field;
  if (field.round == 0) return std::nullopt;
  if (std::ranges::max(field.victory_points) >= kWinningPoints) {
    return Result{Ending::Points, ahead_on_points(field).value_or(position.flow.turn.side)};
  }
  const bool is_chaos = position.scenario.is_chaos;
  const auto is_beaten = [&](Side side) {
    const Figures to_enter =
        (field.those[Whereabouts::Entering] & field.forces[side]).where([&](FigureId id) {
          return position.force_of(id).enters;
        });
    return (field.on_board(side) | to_enter).count() <= (is_chaos ? 1 : 0);
  };
  const bool martians_lose = is_beaten(Side::Martians);
  const bool humans_lose = is_beaten(Side::Humans);
  if (!martians_lose && !humans_lose) return std::nullopt;
  Result result{.ending = is_chaos ? Ending::Routed : Ending::WipedOut};
  if (martians_lose != humans_lose) result.winner = martians_lose ? Side::Humans : Side::Martians;
  return result;
}

}  // namespace mars
