#include "common/games/mars/rules/actions.hpp"

#include "common/games/mars/rules/movement.hpp"
#include "common/games/mars/rules/pools.hpp"

namespace mars {
namespace {

using Kind = Option::Kind;

constexpr int kEarshot = 2;
constexpr std::uint8_t kMostFollowers = 4;

void offer_moves(const Position& position, FigureId figure, Stage stage, Decision& out) {
  out.offer_each(Kind::Move, reach_of(position, figure, stage == Stage::Whole ? 2 : 1).all());
  if (position.is_on_board(figure) && !position.is_pinned(figure) &&
      exit_points(position, figure, position.square_of(figure))) {
    out.options.push_back(Kind::Exit);
  }
}

void offer_shots(const Position& position, FigureId figure, Stage stage, Decision& out) {
  const bool may_aim = stage == Stage::Whole && !position.has(figure, Skill::RapidFire);
  for (const Weapon weapon : kWeapons) {
    const std::optional<Gun> gun = position.gun_of(figure, weapon);
    if (!gun) continue;
    for (const Square square :
         squares_under_fire(position, figure, *gun, position.square_of(figure))) {
      const Figures there = position.in(square, enemy_of(position.side_of(figure)));
      for (const FigureId target :
           gun->freezes ? Figures{there.front()} : position.targets_among(there)) {
        out.options.push_back({Kind::Shoot, target, weapon});
        if (may_aim) out.options.push_back({Kind::Aim, target, weapon});
      }
    }
  }
}

void offer_deeds(const Position& position, const Activation& activation, Decision& out) {
  const FigureId figure = activation.figure;
  const Stage stage = activation.current();
  if (stage == Stage::Spent) return;
  if (position.is_rattled(figure)) {
    if (stage == Stage::Whole) out.options.push_back(Kind::StandUp);
    return;
  }
  offer_moves(position, figure, stage, out);
  if (stage == Stage::Step || !position.is_on_board(figure)) return;
  offer_shots(position, figure, stage, out);
  if (!activation.has_moved) out.offer_each(Kind::Cover, coverable(position, figure, {}));
  if (position.profile(figure).fight) {
    out.offer_each(Kind::Fight, position.targets_among(position.enemies_with(figure)));
  }
}

// M4.2, M15.11 and M15.19
bool is_obliged(const Position& position, const Activation& activation) {
  const FigureId figure = activation.figure;
  if (activation.bought || activation.stage >= Stage::Step) return false;
  if (!position.is_on_board(figure)) return !position.scenario.conquest;
  return position.is_pinned(figure) && position.profile(figure).fight;
}

bool could_use(const Position& position, Activation activation, Stage bought) {
  Decision then;
  activation.bought = bought;
  offer_deeds(position, activation, then);
  return !then.options.empty();
}

bool may_make_uplink(const Position& position, FigureId figure) {
  const std::optional<Uplink>& uplink = position.scenario.uplink;
  return uplink && uplink->by == position.field.figures[figure].profile &&
         uplink->square == position.square_of(figure) && position.enemies_with(figure).empty() &&
         !position.is_rattled(figure);
}

void offer_leadership(const Position& position, FigureId figure, Decision& out) {
  if (position.flow.orders.full()) return;
  for (const Skill skill : {Skill::NaturalLeader, Skill::FollowMe}) {
    if (position.has(figure, skill) &&
        !orders_from(position, figure, skill, position.square_of(figure)).eligible.empty()) {
      out.options.push_back({Kind::Use, skill});
    }
  }
  if (position.has(figure, Skill::LordOfBattle) && !rally_points(position, figure).empty()) {
    out.options.push_back({Kind::Use, Skill::LordOfBattle});
  }
}

// What comes after the action may be picked during it, and gives up what is left of it.
void offer_heroics(const Position& position, const Activation& activation, bool may_stop,
                   Decision& out) {
  const FigureId figure = activation.figure;
  if (activation.bought || !position.may_spend(figure)) return;
  if (activation.has_just_missed && position.has(figure, Skill::TooManyLateNights) &&
      could_use(position, activation, Stage::Step)) {
    out.options.push_back({Kind::Use, Skill::TooManyLateNights});
  }
  if ((may_stop || activation.stage == Stage::Whole) &&
      could_use(position, activation, Stage::Half)) {
    out.options.push_back(Kind::Heroic);
  }
  if (may_make_uplink(position, figure)) out.options.push_back(Kind::Uplink);
  if (may_stop) offer_leadership(position, figure, out);
}

}  // namespace

Decision actions(const Position& position, const Activation& activation) {
  Decision out{.prompt = Prompt::Act};
  offer_deeds(position, activation, out);
  const bool may_stop = out.options.empty() || !is_obliged(position, activation);
  offer_heroics(position, activation, may_stop, out);
  if (may_stop) out.options.push_back(Kind::Done);
  return out;
}

Squares coverable(const Position& position, FigureId figure, Squares picked) {
  if (!position.has(figure, Skill::CoveringFire) || picked.count() >= kMostCovered) return {};
  const std::optional<Gun> gun = position.gun_of(figure, Weapon::Own);
  if (!gun) return {};
  Squares beside = picked.empty() ? kEverywhere : Squares{};
  for (const Square square : picked) beside |= within(1, square);
  return (squares_under_fire(position, figure, *gun, position.square_of(figure)) & beside) - picked;
}

Squares covered_by(const Draft& draft) {
  Squares squares;
  for (const Option step : draft) {
    if (step.kind() == Kind::Cover) squares.add(step.square());
  }
  return squares;
}

Orders orders_from(const Position& position, FigureId leader, Skill skill, Square centre) {
  const Figures near =
      position.in(within(kEarshot, centre))&position.ready(position.side_of(leader))
          .without(leader);
  if (skill == Skill::NaturalLeader) return {position.of_rank(Rank::Hero, near), 1};
  return {position.of_rank(Rank::Soldier, near), kMostFollowers};
}

Squares rally_points(const Position& position, FigureId leader) {
  const Figures ready = position.ready(position.side_of(leader)) & position.field.on_board();
  Squares points;
  for (const Square square :
       position.squares_of(position.of_rank(Rank::Soldier, ready.without(leader)))) {
    points |= within(kEarshot, square);
  }
  return points;
}

std::optional<Activation> activation_in(const Flow& flow, const Draft& draft) {
  const std::optional<Option> selected = step_of(draft, Kind::Select);
  return selected ? Activation{.figure = selected->figure()} : flow.activation;
}

}  // namespace mars
