#include "common/games/mars/bot/tactics.hpp"

#include <algorithm>

#include "common/games/mars/bot/worth.hpp"
#include "common/games/mars/rules/actions.hpp"
#include "common/games/mars/rules/movement.hpp"
#include "common/games/mars/rules/odds.hpp"

namespace mars {
namespace {

using Kind = Option::Kind;

// An enemy has many targets, and picks this one only so often.
constexpr float kPickedOn = 0.27F;
// What is left of a threat in each of these cases.
constexpr float kOutOfRange = 0.35F;
constexpr float kOutOfSight = 0.5F;
constexpr float kCharged = 0.8F;
constexpr float kFightMayEnd = 0.4F;
constexpr float kHasActed = 0.55F;
constexpr float kBehindTheBrave = 0.55F;

constexpr float kCrowding = 0.1F;
constexpr float kLaterShot = 0.18F;
constexpr float kCovering = 0.16F;
constexpr float kLeavingNext = 1.2F;
constexpr float kActingSooner = 0.15F;
constexpr float kSureWin = 100;
// Enough to be preferred to stopping, and to nothing else.
constexpr float kLastOfAll = 0.001F;

}  // namespace

Tactics::Tactics(const Position& position, Side side)
    : position_(position),
      side_(side),
      goals_(position, side),
      occupied_(position.squares_of(position.field.on_board())),
      own_squares_(position.held_by(side)),
      enemy_squares_(position.held_by(enemy_of(side))) {}

float Tactics::chance_of_being_shot(FigureId figure, Square square, FigureId enemy) const {
  const Square from = position_.square_of(enemy);
  const int range = distance(from, square);
  const std::optional<Gun> gun = position_.gun_of(enemy, Weapon::Own);
  if (!gun || range == 0 || range > gun->longest + 1 || range + 1 < gun->shortest) return 0;
  const Sight sight = sight_between(position_.field.terrain, occupied_, from, square);
  const float chance =
      chance_to_beat(shooting_pool(position_, enemy, *gun, sight, figure, Edge::None),
                     surviving_pool(position_, figure),
                     armour_of(position_, figure, position_.has(enemy, Skill::ArmourPiercing)));
  return chance * (range > gun->longest ? kOutOfRange : 1) *
         (sight == Sight::Blocked ? kOutOfSight : 1);
}

float Tactics::chance_of_being_beaten(FigureId figure, Square square, FigureId enemy) const {
  const std::optional<Needs> fight = position_.profile(enemy).fight;
  const int range = distance(position_.square_of(enemy), square);
  if (!fight || range > 2) return 0;
  const Profile& profile = position_.profile(figure);
  const Needs defence = std::min(profile.fight.value_or(profile.survive), profile.survive);
  return kCharged * chance_to_beat({range == 0 ? 3 : 4, *fight}, {3, defence});
}

// Nobody can shoot into a fight, or out of one (M6.1).
float Tactics::danger(FigureId figure, Square square) const {
  const Field& field = position_.field;
  const bool is_in_a_fight = enemy_squares_.contains(square);
  float hits = 0;
  for (const FigureId enemy : field.on_board(enemy_of(side_))) {
    const float shot =
        chance_of_being_shot(figure, square, enemy) * (is_in_a_fight ? kFightMayEnd : 1);
    const Square from = position_.square_of(enemy);
    hits += std::max(shot, chance_of_being_beaten(figure, square, enemy)) *
            (field.marked.contains(enemy) ? kHasActed : 1) *
            (from != square && own_squares_.contains(from) ? kFightMayEnd : 1);
  }
  return hits * kPickedOn;
}

float Tactics::worth_of_shot(FigureId figure, const Gun& gun, Square from, FigureId target,
                             bool aimed) const {
  const Square there = position_.square_of(target);
  const Sight sight = sight_between(position_.field.terrain, occupied_, from, there);
  float worth = 0;
  for (const FigureId each : gun.freezes ? position_.in(there, enemy_of(side_)) : Figures{target}) {
    const Forecast forecast =
        forecast_shot(position_, figure, gun, sight, each, aimed ? Edge::Aimed : Edge::None);
    worth += worth_of(position_, forecast, figure);
    if (gun.freezes && !position_.field.marked.contains(each)) {
      worth += (1 - forecast.kills) * kLostActivation;
    }
  }
  return worth;
}

float Tactics::best_shot(FigureId figure, Square from) const {
  const std::optional<Gun> gun = position_.gun_of(figure, Weapon::Own);
  float best = 0;
  for (const Square square : gun ? squares_under_fire(position_, figure, *gun, from) : Squares{}) {
    for (const FigureId target : position_.targets_among(position_.in(square, enemy_of(side_)))) {
      best = std::max(best, worth_of_shot(figure, *gun, from, target, false));
    }
  }
  return best;
}

const Tactics::Outlook& Tactics::outlook(FigureId figure, Square square) {
  const ProfileId profile = position_.field.figures[figure].profile;
  if (!reckoned_[profile].contains(square)) {
    reckoned_[profile].add(square);
    outlooks_[profile][square] = {danger(figure, square), best_shot(figure, square)};
  }
  return outlooks_[profile][square];
}

float Tactics::footing(FigureId figure, Square square) {
  const Outlook& there = outlook(figure, square);
  const Figures friends =
      own_squares_.contains(square) ? position_.in(square, side_).without(figure) : Figures{};
  const bool is_shielded = !position_.has(figure, Skill::Brave) &&
                           !position_.with(Skill::Brave, friends - position_.field.rattled).empty();
  const auto lives = static_cast<float>(position_.field.figures[figure].heroic_points + 1);
  const float hits = there.danger * (is_shielded ? kBehindTheBrave : 1);
  return goals_.pull(figure, square) + kLaterShot * there.best_shot -
         hits * lives / (hits + lives) * cost_of_a_hit(position_, figure) -
         kCrowding * static_cast<float>(friends.count());
}

// One that has yet to enter does better anywhere on the board.
float Tactics::footing_now(FigureId figure) {
  if (position_.is_on_board(figure)) return footing(figure, position_.square_of(figure));
  float worst = 0;
  for (const Square square : reach_of(position_, figure, 1).near) {
    worst = std::min(worst, footing(figure, square));
  }
  return worst - kLostActivation;
}

float Tactics::gain_of_move(FigureId figure, Square destination) {
  float gain =
      footing(figure, destination) - footing_now(figure) + goals_.pickings(figure, destination);
  if (position_.scenario.has_counters) {
    const auto path = path_to(position_, figure, destination);
    if (path.size() > 1) gain += goals_.pickings(figure, path.back());
  }
  const Figures foes = enemy_squares_.contains(destination) && position_.profile(figure).fight
                           ? position_.targets_among(position_.in(destination, enemy_of(side_)))
                           : Figures{};
  const auto fight = [&](FigureId foe) {
    return worth_of_fight(position_, {.attacker = figure, .defender = foe, .moved_in = true});
  };
  return foes.empty() ? gain : gain + fight(*std::ranges::max_element(foes, {}, fight));
}

float Tactics::gain_of_shot(FigureId figure, Option shot) const {
  return worth_of_shot(figure, position_.gun_of(figure, shot.weapon()).value(),
                       position_.square_of(figure), shot.figure(), shot.kind() == Kind::Aim);
}

float Tactics::best_step(FigureId figure) {
  float best = 0;
  for (const Square square : reach_of(position_, figure, 1).near - enemy_squares_) {
    best = std::max(best, gain_of_move(figure, square));
  }
  return best;
}

float Tactics::gain_of_cover(Squares squares) const {
  const Figures soldiers = position_.of_rank(Rank::Soldier, position_.in(squares));
  return kCovering * static_cast<float>((soldiers - position_.field.rattled).count());
}

float Tactics::gain_of_exit(FigureId figure) const {
  const Square here = position_.square_of(figure);
  const int points = exit_points(position_, figure, here).value();
  if (position_.field.victory_points[side_] + points >= kWinningPoints) return kSureWin;
  if (position_.field.on_board(side_).count() == 1) return -kSureWin;  // M14.3
  const bool is_best_exit = std::ranges::none_of(within(1, here), [&](Square other) {
    return goals_.pull(figure, other) > goals_.pull(figure, here);
  });
  return is_best_exit ? kVictoryPoint * static_cast<float>(points) : -1;
}

float Tactics::gain_of_skill(const Activation& activation, Skill skill, const Draft& draft) {
  const FigureId figure = activation.figure;
  if (skill == Skill::TooManyLateNights) return best_step(figure);
  const std::optional<Option> point = step_of(draft, Kind::Point);
  const Orders orders =
      orders_from(position_, figure, skill, point ? point->square() : position_.square_of(figure));
  const Figures engaged = orders.eligible.where(
      [&](FigureId id) { return outlook(id, position_.square_of(id)).best_shot > 0; });
  return kActingSooner * static_cast<float>(std::min<int>(engaged.count(), orders.left));
}

float Tactics::gain(const Activation& activation, const Draft& draft) {
  const FigureId figure = activation.figure;
  const Option option = draft[draft[0].kind() == Kind::Select ? 1 : 0];
  const bool is_whole = activation.current() == Stage::Whole;
  // A point is spent only once the action itself has nothing better.
  const auto heroically = [&](float gain) {
    const float net = gain - cost_of_a_point(position_, figure);
    return activation.stage == Stage::Spent ? net : std::min(net, kLastOfAll);
  };
  switch (option.kind()) {
    case Kind::Move: {
      const Square to = option.square();
      const bool may_go_on = is_whole && path_to(position_, figure, to).size() == 1;
      const bool may_leave = may_go_on && exit_points(position_, figure, to);
      return gain_of_move(figure, to) + (may_leave ? kLeavingNext : 0) +
             (may_go_on ? outlook(figure, to).best_shot : 0);
    }
    case Kind::Shoot: return gain_of_shot(figure, option) + (is_whole ? best_step(figure) : 0);
    case Kind::Aim: return gain_of_shot(figure, option);
    case Kind::Cover: return gain_of_cover(covered_by(draft));
    case Kind::Fight:
      return worth_of_fight(position_, {.attacker = figure, .defender = option.figure()});
    case Kind::StandUp: return kRattling + outlook(figure, position_.square_of(figure)).best_shot;
    case Kind::Exit: return gain_of_exit(figure);
    case Kind::Uplink: return kSureWin;
    case Kind::Heroic: {
      // One is kept for the uplink.
      const std::optional<Uplink>& uplink = position_.scenario.uplink;
      if (uplink && uplink->by == position_.field.figures[figure].profile) return -1;
      return heroically(
          best_action({.figure = figure, .stage = Stage::Spent, .bought = Stage::Half}).gain);
    }
    case Kind::Use: return heroically(gain_of_skill(activation, option.skill(), draft));
    default: return 0;
  }
}

Tactics::Action Tactics::best_action(const Activation& activation) {
  Action best;
  for (const Option option : actions(position_, activation).options) {
    if (option.kind() == Kind::Use || option == Kind::Heroic) continue;
    if (const float found = gain(activation, {option}); found > best.gain) best = {option, found};
  }
  return best;
}

}  // namespace mars
