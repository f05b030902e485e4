#include "common/games/mars/rules/pools.hpp"

namespace mars {
namespace {

constexpr int kUsualDice = 3;

Pool pool_of(const Position& position, FigureId figure, Needs needs, int extra_dice) {
  return {kUsualDice + extra_dice, needs, position.has(figure, Skill::Klutz)};
}

int one_if(bool holds) { return holds ? 1 : 0; }

}  // namespace

Pool shooting_pool(const Position& position, FigureId shooter, const Gun& gun, Sight sight,
                   FigureId target, Edge edge) {
  const bool against_a_tank =
      position.has(shooter, Skill::AntiTank) && position.profile(target).build == Build::Vehicle;
  return pool_of(
      position, shooter, gun.needs,
      one_if(sight == Sight::Clear) + one_if(edge == Edge::Aimed) + 2 * one_if(against_a_tank));
}

Pool surviving_pool(const Position& position, FigureId target) {
  return pool_of(position, target, position.profile(target).survive, 0);
}

Pool striking_pool(const Strike& strike) { return {strike.dice, strike.needs}; }

int armour_of(const Position& position, FigureId target, bool is_pierced) {
  if (is_pierced) return 0;
  return position.has(target, Skill::HeavyArmour) ? 2 : one_if(position.has(target, Skill::Armour));
}

Pool fighting_pool(const Position& position, FigureId figure, Square square, FigureId foe,
                   Test test, Edge edge) {
  const Profile& profile = position.profile(figure);
  const bool has_a_friend = !position.in(square, position.side_of(figure)).without(figure).empty();
  const bool slays = profile.skills.contains(Skill::DragonSlayer) &&
                     position.profile(foe).build == Build::Oversized;
  return pool_of(position, figure,
                 test == Test::Fight ? profile.fight.value_or(profile.survive) : profile.survive,
                 one_if(has_a_friend) + one_if(edge == Edge::MovedIn) + one_if(slays));
}

bool may_fight_back(const Position& position, FigureId defender) {
  return position.profile(defender).fight && !position.is_rattled(defender);
}

Squares squares_under_fire(const Position& position, FigureId shooter, const Gun& gun,
                           Square from) {
  const Side side = position.side_of(shooter);
  const Squares enemies = position.held_by(enemy_of(side));
  if (enemies.contains(from)) return {};
  const Squares friends = position.squares_of(position.field.on_board(side).without(shooter));
  return (enemies - friends).where([&](Square to) {
    const int range = distance(from, to);
    return range >= gun.shortest && range <= gun.longest &&
           sight_between(position.field.terrain, {}, from, to) != Sight::Blocked;
  });
}

}  // namespace mars
