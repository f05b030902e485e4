#include "common/games/mars/network/describe.hpp"

#include <algorithm>
#include <cmath>

#include "common/games/mars/bot/standing.hpp"
#include "common/games/mars/bot/worth.hpp"
#include "common/games/mars/rules/actions.hpp"
#include "common/games/mars/rules/movement.hpp"

namespace mars {
namespace {

using Kind = Option::Kind;

// One step of each scale.
constexpr float kGainUnit = 0.03F;
constexpr float kFineUnit = 0.006F;
constexpr float kChanceUnit = 0.0045F;
constexpr float kLeadUnit = 0.25F;

void add_kind(Fact first, Kind kind, Facts& facts) {
  constexpr int kToAFact = 16;
  facts.add(static_cast<Fact>(std::to_underlying(first) + std::to_underlying(kind) / kToAFact),
            std::to_underlying(kind) % kToAFact);
}

int nearest_enemy(const Position& position, Side side, Square square) {
  int nearest = kBoardWidth;
  for (const Square other : position.held_by(enemy_of(side))) {
    nearest = std::min(nearest, distance(square, other));
  }
  return nearest;
}

int state_of(const Position& position, FigureId figure) {
  return (position.field.marked.contains(figure) ? 1 : 0) + (position.is_rattled(figure) ? 2 : 0);
}

int bounty_points(const Position& position, FigureId figure) {
  return static_cast<int>(std::lround(bounty_on(position, figure) / kVictoryPoint));
}

int skill_at(std::optional<Needs> needs) {
  return needs ? kDieFaces + 1 - std::to_underlying(*needs) : 0;
}

void describe_side(const Position& position, Side side, Tactics& tactics, Facts& facts) {
  const Field& field = position.field;
  int laid = 0;
  for (const Row& row : field.rows) laid += row.side == side ? row.cards : 0;
  const Figures awaited = field.those[Whereabouts::Awaited] | field.those[Whereabouts::Entering] |
                          field.those[Whereabouts::InReserve];
  facts.add(Fact::Points, field.victory_points[side], side);
  facts.add(Fact::Cards, field.hand_sizes[side], side);
  facts.add(Fact::Rows, laid, side);
  facts.add(Fact::Zones, field.zones[side].count(), side);
  facts.add(Fact::Collected, field.counters.collected[side], side);
  facts.add(Fact::Awaited, (awaited & field.forces[side]).count(), side);
  for (const FigureId figure : field.on_board(side)) {
    const Role role = role_of(position, figure);
    const Square square = position.square_of(figure);
    const Tactics::Outlook outlook = tactics.outlook(figure, square);
    facts.add(Fact::FigurePoints, field.figures[figure].heroic_points, side, role);
    facts.add(Fact::FigureState, state_of(position, figure), side, role);
    facts.add(Fact::FigureDanger, Facts::level(outlook.danger, kGainUnit), side, role);
    facts.add(Fact::FigureShot, Facts::level(outlook.best_shot, kGainUnit), side, role);
    facts.add(Fact::FigureNearestEnemy, nearest_enemy(position, side, square), side, role);
    if (const auto steps = tactics.goals().steps_left(figure, square)) {
      facts.add(Fact::FigureStepsLeft, *steps, side, role);
    }
  }
}

}  // namespace

OptionDescriber::OptionDescriber(const Position& position, Tactics& tactics)
    : position_(position), tactics_(tactics), side_(position.flow.asking.value().player.side) {}

void OptionDescriber::describe_decision(Facts& facts) const {
  const Field& field = position_.field;
  const Flow& flow = position_.flow;
  const Side enemy = enemy_of(side_);
  facts.add(Fact::Prompt, flow.asking.value().prompt);
  facts.add(Fact::OwnPoints, field.victory_points[side_]);
  facts.add(Fact::EnemyPoints, field.victory_points[enemy]);
  facts.add(Fact::OwnFigures, field.on_board(side_).count());
  facts.add(Fact::EnemyFigures, field.on_board(enemy).count());
  facts.add(Fact::OwnReady, position_.ready(side_).count());
  facts.add(Fact::EnemyReady, position_.ready(enemy).count());
  facts.add(Fact::Round, field.round);
  facts.add(Fact::HandSize, field.hand_sizes[side_]);
  facts.add(Fact::Spent, flow.turn.activations + flow.turn.plays);
  facts.add(Fact::ZonesHeld, field.zones[side_].count());
}

void OptionDescriber::describe_option(const Ratings& ratings, std::size_t place, Facts& facts) {
  const auto& [option, gain, plan] = ratings[place];
  const Flow& flow = position_.flow;
  const Prompt prompt = flow.asking.value().prompt;
  add_kind(Fact::Option, option.kind(), facts);
  facts.add(Fact::Gain, Facts::signed_level(gain, kGainUnit));
  facts.add(Fact::Behind, Facts::level(ratings[0].gain - gain, kFineUnit));
  facts.add(Fact::Place, place);

  if (plan[0].kind() == Kind::Select || prompt == Prompt::Act) {
    const Activation activation = activation_in(flow, plan).value();
    facts.add(Fact::Stage, activation.current());
    describe_action(activation.figure, plan[plan[0].kind() == Kind::Select ? 1 : 0], facts);
  } else if (flow.duel) {
    Duel duel = *flow.duel;
    if (option.kind() == Kind::Pick) duel.defender = option.figure();
    duel.fights_back = option == Kind::FightBack;
    const bool attacks = position_.side_of(duel.attacker) == side_;
    describe_figure(attacks ? duel.attacker : duel.defender, facts);
    describe_attack(forecast_duel(position_, duel), attacks ? duel.defender : duel.attacker, facts);
    facts.add(Fact::Turn, attacks ? 2 : 3);
  } else if (prompt == Prompt::Attack) {
    describe_action(flow.charger.value(), option, facts);
  } else if (prompt == Prompt::Deploy && option.kind() == Kind::Point) {
    describe_action(next_to_deploy(position_).value(), {Kind::Move, option.square()}, facts);
  } else if (option.kind() == Kind::Orient) {
    facts.add(Fact::Quarters, option.quarters());
  } else if (option.kind() == Kind::Choose) {
    const Profile& profile = position_.content[option.profile()];
    facts.add(Fact::HeroicPoints, profile.heroic_points);
    facts.add(Fact::Shoot, profile.gun ? skill_at(profile.gun->needs) : 0);
    facts.add(Fact::Fight, skill_at(profile.fight));
  } else {
    describe_card(plan, facts);
  }
}

void OptionDescriber::describe_card(const Draft& plan, Facts& facts) {
  const Option first = plan[0];
  if (first.kind() == Kind::Trigger) {
    facts.add(Fact::RowLength, position_.field[first.row()].cards);
  }
  if (first.kind() != Kind::Play && first.kind() != Kind::Discard) return;
  const Effect& effect = position_.effect_of(first.card(), side_);
  facts.add(Fact::CardEffect, effect.index());
  if (const auto extended = step_of(plan, Kind::Extend)) {
    facts.add(Fact::RowLength, position_.field[extended->row()].cards);
  }
  const std::optional<Option> picked = step_of(plan, Kind::Pick);
  if (picked && std::holds_alternative<Dash>(effect)) {
    const Option last = plan.back();
    describe_action(picked->figure(), last == Kind::Done ? last : Option(Kind::Move, last.square()),
                    facts);
  } else if (picked) {
    describe_attack({}, picked->figure(), facts);
  }
}

void OptionDescriber::describe_action(FigureId figure, Option action, Facts& facts) {
  add_kind(Fact::Action, action.kind(), facts);
  describe_figure(figure, facts);
  const Kind kind = action.kind();
  if (kind == Kind::Move) {
    describe_move(figure, action.square(), facts);
  } else if (kind == Kind::Use) {
    facts.add(Fact::Skill, action.skill());
  } else if (kind == Kind::Fight) {
    const Duel fight{.attacker = figure, .defender = action.figure()};
    describe_attack(forecast_fight(position_, fight), action.figure(), facts);
  } else if (kind == Kind::Shoot || kind == Kind::Aim) {
    const FigureId target = action.figure();
    const Sight sight = position_.sight(position_.square_of(figure), position_.square_of(target));
    describe_attack(
        forecast_shot(position_, figure, position_.gun_of(figure, action.weapon()).value(), sight,
                      target, kind == Kind::Aim ? Edge::Aimed : Edge::None),
        target, facts);
  }
}

void OptionDescriber::describe_figure(FigureId figure, Facts& facts) {
  const std::optional<Gun> gun = position_.gun_of(figure, Weapon::Own);
  facts.add(Fact::Role, role_of(position_, figure));
  facts.add(Fact::HeroicPoints, position_.field.figures[figure].heroic_points);
  facts.add(Fact::Shoot, gun ? skill_at(gun->needs) : 0);
  facts.add(Fact::Range, gun ? gun->longest : 0);
  facts.add(Fact::Fight, skill_at(position_.profile(figure).fight));
  facts.add(Fact::Rattled, position_.is_rattled(figure));
  facts.add(Fact::Bounty, bounty_points(position_, figure));
  if (position_.is_on_board(figure)) {
    describe_square(figure, position_.square_of(figure), Fact::DangerHere, facts);
  }
}

// The facts of "here" and of "there" are listed in the same order.
void OptionDescriber::describe_square(FigureId figure, Square square, Fact first, Facts& facts) {
  const Tactics::Outlook outlook = tactics_.outlook(figure, square);
  const Figures others = position_.in(square).without(figure);
  const std::array values{Facts::level(outlook.danger, kFineUnit),
                          Facts::level(outlook.best_shot, kFineUnit),
                          (others & position_.field.forces[side_]).count(),
                          (others & position_.field.forces[enemy_of(side_)]).count(),
                          nearest_enemy(position_, side_, square),
                          threats_to(square),
                          tactics_.goals().steps_left(figure, square).value_or(-1) + 1};
  for (auto fact = std::to_underlying(first); const int value : values) {
    facts.add(Fact{fact++}, value);
  }
}

void OptionDescriber::describe_move(FigureId figure, Square destination, Facts& facts) {
  const Field& field = position_.field;
  const Goals& goals = tactics_.goals();
  const Figures near = (position_.in(within(1, destination))&field.forces[side_]).without(figure);
  describe_square(figure, destination, Fact::DangerThere, facts);
  facts.add(Fact::SupportThere, near.count());
  facts.add(Fact::SceneryThere, field.terrain.scenery.contains(destination));
  facts.add(Fact::BraveThere,
            position_.with(Skill::Brave, near & position_.in(destination)).count());
  facts.add(Fact::Pickings, Facts::level(goals.pickings(figure, destination), kGainUnit));
  for (const Side holder : kSides) {
    for (const Zone zone : field.zones[holder]) {
      if (position_.scenario.zones[zone].contains(destination))
        facts.add(Fact::Zone, holder == side_);
    }
  }
  if (!position_.is_on_board(figure)) return;

  const Square here = position_.square_of(figure);
  const float added =
      tactics_.outlook(figure, destination).danger - tactics_.outlook(figure, here).danger;
  facts.add(Fact::Steps, distance(here, destination));
  facts.add(Fact::DangerAdded, Facts::signed_level(added, 2 * kFineUnit));
  facts.add(Fact::PullAdded,
            Facts::signed_level(goals.pull(figure, destination) - goals.pull(figure, here),
                                3 * kFineUnit));
  const Figures foes = position_.targets_among(position_.in(destination, enemy_of(side_)));
  if (!foes.empty() && position_.profile(figure).fight) {
    const Duel fight{.attacker = figure,
                     .defender = foes.front(),
                     .moved_in = true,
                     .fights_back = may_fight_back(position_, foes.front())};
    describe_attack(forecast_fight(position_, fight), foes.front(), facts);
  }
}

void OptionDescriber::describe_attack(const Forecast& forecast, FigureId enemy,
                                      Facts& facts) const {
  const int bounty = bounty_points(position_, enemy);
  facts.add(Fact::Kills, Facts::level(forecast.kills, kChanceUnit));
  facts.add(Fact::Backfires, Facts::level(forecast.backfires, kChanceUnit));
  facts.add(Fact::TargetRole, role_of(position_, enemy));
  facts.add(Fact::TargetPoints, position_.field.figures[enemy].heroic_points);
  facts.add(Fact::TargetState, state_of(position_, enemy));
  facts.add(Fact::TargetBounty, bounty);
  facts.add(Fact::PointsShort, kWinningPoints - position_.field.victory_points[side_] - bounty);
}

// The enemies that have yet to act, and could shoot at it from where they stand.
int OptionDescriber::threats_to(Square square) {
  if (threats_[square]) return *threats_[square];
  const Figures threats =
      (position_.ready(enemy_of(side_)) & position_.field.on_board()).where([&](FigureId enemy) {
        const std::optional<Gun>& gun = position_.profile(enemy).gun;
        const Square from = position_.square_of(enemy);
        return gun && distance(from, square) <= gun->longest &&
               sight_between(position_.field.terrain, {}, from, square) != Sight::Blocked;
      });
  return threats_[square].emplace(static_cast<std::uint8_t>(threats.count()));
}

float describe_position(const Position& position, Facts& facts) {
  float lead = 0;
  for (const Side side : kSides) {
    Tactics tactics(position, side);
    describe_side(position, side, tactics, facts);
    lead += standing(position, side, tactics) * (side == Side::Martians ? 1.0F : -1.0F);
  }
  const Turn& turn = position.flow.turn;
  facts.add(Fact::Lead, Facts::signed_level(lead, kLeadUnit));
  facts.add(Fact::RoundOfPosition, position.field.round);
  facts.add(Fact::Turn,
            4 + std::to_underlying(turn.side) + 2 * std::min(turn.activations + turn.plays, 2));
  return lead;
}

}  // namespace mars
