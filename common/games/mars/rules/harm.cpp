#include "common/games/mars/rules/harm.hpp"

#include "common/games/mars/rules/pools.hpp"

namespace mars {
namespace {

constexpr int kSteadyFace = 5;

// M14.4
bool earns(const Position& position, const Award& award, FigureId victim, const Cause& cause) {
  const auto profile_of = [&](FigureId id) { return position.field.figures[id].profile; };
  const bool by_the_enemy = cause.side == enemy_of(position.side_of(victim));
  return award.victims.contains(profile_of(victim)) &&
         (!award.method || (by_the_enemy && award.method == cause.method)) &&
         (!award.killer || (cause.figure && profile_of(*cause.figure) == award.killer));
}

void award_points(Referee& referee, FigureId victim, const Cause& cause) {
  const std::vector<Award>& awards = referee.scenario.awards;
  for (std::size_t index = 0; index < awards.size(); ++index) {
    std::uint8_t& kills = referee.now.kills[index];
    if (!earns(referee, awards[index], victim, cause)) continue;
    if (std::cmp_less(++kills, awards[index].per)) continue;
    kills = 0;
    referee.score(enemy_of(referee.side_of(victim)), awards[index].points);
  }
}

// M15.19
bool joins_the_reserve(const Position& position, FigureId victim, const Cause& cause) {
  const auto is_soldier = [&](FigureId id) { return position.profile(id).rank == Rank::Soldier; };
  return position.scenario.reserve && position.side_of(victim) == Side::Martians &&
         is_soldier(victim) && cause.figure && is_soldier(*cause.figure);
}

}  // namespace

int roll(Referee& referee, FigureId figure, Test test, Pool pool) {
  const Roll rolled = roll_test(pool, referee.random);
  referee.announce({.kind = Happened::Rolled,
                    .side = referee.side_of(figure),
                    .figure = figure,
                    .test = test,
                    .roll = rolled});
  return rolled.successes;
}

// M12.2
bool weather(Referee& referee, FigureId target, const Hit& hit, int boost) {
  const int survival =
      roll(referee, target, Test::Survive, boosted(surviving_pool(referee, target), boost));
  if (hit.successes > survival + armour_of(referee, target, hit.pierces)) {
    return kill(referee, target, hit.cause);
  }
  referee.announce(hit.successes > survival ? Happened::Rattled : Happened::Unharmed, target);
  return false;
}

bool kill(Referee& referee, FigureId victim, const Cause& cause) {
  if (referee.field.figures[victim].heroic_points > 0) {  // M11.2
    referee.spend(Happened::Saved, victim);
    return false;
  }
  const bool had_loot = referee.field.loot_carrier == victim;
  referee.announce(Happened::Killed, victim, referee.square_of(victim));
  if (had_loot) referee.announce(Happened::LootDropped, victim, referee.square_of(victim));
  if (joins_the_reserve(referee, victim, cause)) referee.announce(Happened::Reserved, victim);
  award_points(referee, victim, cause);
  if (cause.figure && referee.flow.turn.is_open && referee.is_bereaved(*cause.figure)) {  // M12.7
    ++referee.now.turn.borrowed;
    referee.announce(Happened::PointGained, *cause.figure);
  }
  return true;
}

void test_nerves(Referee& referee, Squares squares) {
  const Field& field = referee.field;
  for (const FigureId figure : referee.in(squares)-field.civilians() - field.rattled) {
    const Side side = referee.side_of(figure);
    const auto needs = static_cast<Needs>(kSteadyFace - referee.aid(side, Ongoing::Aid::Nerve));
    const Roll nerve = single_die(roll_die(referee.random), needs);
    referee.announce(
        {.kind = Happened::NerveRolled, .side = side, .figure = figure, .roll = nerve});
    if (nerve.successes == 0) referee.announce(Happened::Rattled, figure);
  }
}

void strike(Referee& referee, const Strike& effect, Squares squares, std::optional<Side> by) {
  const Figures targets = referee.in(squares);
  const Roll attack = targets.empty() ? Roll{} : roll_test(striking_pool(effect), referee.random);
  referee.announce({.kind = Happened::Struck,
                    .side = by.value_or(referee.flow.turn.side),
                    .squares = squares,
                    .roll = attack});
  const Hit hit{attack.successes, effect.pierces, {.method = Method::Shot, .side = by}};
  Squares bloodied;
  for (const FigureId target : targets) {
    if (weather(referee, target, hit)) bloodied.add(referee.square_of(target));
  }
  test_nerves(referee, bloodied);
}

}  // namespace mars
