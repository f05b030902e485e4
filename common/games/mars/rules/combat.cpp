#include "common/games/mars/rules/card_options.hpp"
#include "common/games/mars/rules/decision.hpp"
#include "common/games/mars/rules/harm.hpp"
#include "common/games/mars/rules/pools.hpp"

namespace mars {
namespace {

using Kind = Option::Kind;
using DuelStep = Duel::Step;

// M6.2
void resolve_shot(Referee& referee, const Duel& duel, Volley& volley) {
  const FigureId shooter = duel.attacker;
  const FigureId target = duel.defender;
  const Gun gun = referee.gun_of(shooter, volley.weapon).value();
  const Pool pool =
      shooting_pool(referee, shooter, gun, referee.sight(referee.square_of(shooter), volley.square),
                    target, volley.is_aimed ? Edge::Aimed : Edge::None);
  const Side side = referee.side_of(shooter);
  const Hit hit{.successes = roll(referee, shooter, Test::Shoot, boosted(pool, duel.boosts[side])),
                .pierces = referee.has(shooter, Skill::ArmourPiercing),
                .cause = {Method::Shot, side, shooter}};
  if (volley.first_target) volley.first_target = target;  // its owner may have picked another
  if (weather(referee, target, hit, duel.boosts[enemy_of(side)])) {
    volley.has_killed = true;
  } else if (gun.freezes) {
    referee.announce(Happened::Frozen, target);
  }
}

// M5.3 and M12.4
void resolve_fight(Referee& referee, const Duel& duel) {
  const auto successes_of = [&](FigureId figure, FigureId foe, Test test, Edge edge) {
    const Pool pool = fighting_pool(referee, figure, referee.square_of(figure), foe, test, edge);
    return roll(referee, figure, test, boosted(pool, duel.boosts[referee.side_of(figure)]));
  };
  const auto fell = [&](FigureId loser, FigureId winner) {
    kill(referee, loser, {Method::Fight, referee.side_of(winner), winner});
  };
  const FigureId attacker = duel.attacker;
  const FigureId defender = duel.defender;
  const int attack =
      successes_of(attacker, defender, Test::Fight, duel.moved_in ? Edge::MovedIn : Edge::None);
  const int defence =
      successes_of(defender, attacker, duel.fights_back ? Test::Fight : Test::Survive, Edge::None);
  if (attack > defence) {
    fell(defender, attacker);
  } else if (defence > attack && duel.fights_back) {
    fell(attacker, defender);
  } else {
    referee.announce(Happened::Unharmed, defender);
  }
  if (duel.fights_back && referee.has(defender, Skill::Smite) &&
      !referee.has(attacker, Skill::Smite) && referee.is_on_board(attacker)) {
    referee.announce(Happened::Rattled, attacker);
  }
}

void declare(Referee& referee, Duel& duel) {
  duel.step = DuelStep::AttackersCard;
  referee.announce({.kind = referee.flow.volley ? Happened::Shot : Happened::Attacked,
                    .side = referee.side_of(duel.attacker),
                    .figure = duel.attacker,
                    .target = duel.defender});
}

// M8.4
void offer_a_card(Referee& referee, Duel& duel, FigureId figure) {
  if (might_boost(referee, referee.side_of(figure))) {
    referee.ask(referee.owner_of(figure), Prompt::Boost);
  } else {
    duel.step = base::successor(duel.step);
  }
}

void boost(Referee& referee, Side side, CardId card) {
  Flow& flow = referee.now;
  flow.duel->boosts[side] = static_cast<std::uint8_t>(boost_for(referee, side, card)->dice);
  flow.affected.add(duellist(referee, side));
  if (flow.turn.is_open && flow.turn.side == side) ++flow.turn.plays;
  referee.announce({.kind = Happened::Played, .side = side, .card = card});
}

}  // namespace

void open_fire(Referee& referee, FigureId shooter, Option shot) {
  const FigureId target = shot.figure();
  Volley volley{.shooter = shooter,
                .square = referee.square_of(target),
                .weapon = shot.weapon(),
                .is_aimed = shot.kind() == Kind::Aim};
  if (referee.gun_of(shooter, shot.weapon()).value().freezes) {
    volley.waiting = referee.in(volley.square, referee.side_of(target));
  } else {
    if (referee.has(shooter, Skill::RapidFire)) volley.first_target = target;
    attack(referee, shooter, target, false);
  }
  referee.now.volley = volley;
}

void attack(Referee& referee, FigureId attacker, FigureId defender, bool moved_in) {
  referee.now.duel = {.attacker = attacker, .defender = defender, .moved_in = moved_in};
}

// M4.5
void advance_charge(Referee& referee) {
  const FigureId figure = *referee.flow.charger;
  const bool can_fight = referee.profile(figure).fight && !referee.is_rattled(figure);
  const Figures targets =
      can_fight ? referee.targets_among(referee.enemies_with(figure)) : Figures{};
  if (targets.count() > 1) {
    referee.ask(referee.owner_of(figure), Prompt::Attack);
    return;
  }
  referee.now.charger.reset();
  if (!targets.empty()) attack(referee, figure, targets.front(), true);
}

void advance_volley(Referee& referee) {
  Flow& flow = referee.now;
  Volley& volley = *flow.volley;
  if (!volley.waiting.empty()) {
    attack(referee, volley.shooter, volley.waiting.pop_front(), false);
    declare(referee, *flow.duel);  // Brave is no help against a whole-square attack
  } else if (volley.first_target && !second_targets(referee).empty()) {
    referee.ask(referee.owner_of(volley.shooter), Prompt::SecondShot);
  } else {
    if (volley.has_killed) test_nerves(referee, {volley.square});
    if (flow.activation) flow.activation->has_just_missed = !volley.has_killed;
    flow.volley.reset();
  }
}

void advance_duel(Referee& referee) {
  Flow& flow = referee.now;
  Duel& duel = *flow.duel;
  switch (duel.step) {
    case DuelStep::Shield: {
      const Figures there =
          referee.in(referee.square_of(duel.defender), referee.side_of(duel.defender));
      if (referee.distinct(referee.with(Skill::Brave, there - referee.field.rattled)).count() > 1) {
        referee.ask(referee.owner_of(duel.defender), Prompt::Shield);
      } else {
        declare(referee, duel);
      }
      break;
    }
    case DuelStep::AttackersCard: offer_a_card(referee, duel, duel.attacker); break;
    case DuelStep::DefendersCard: offer_a_card(referee, duel, duel.defender); break;
    case DuelStep::Defend:
      if (!flow.volley && may_fight_back(referee, duel.defender)) {
        referee.ask(referee.owner_of(duel.defender), Prompt::Defend);
      } else {
        duel.step = DuelStep::Roll;
      }
      break;
    case DuelStep::Roll:
      flow.volley ? resolve_shot(referee, duel, *flow.volley) : resolve_fight(referee, duel);
      flow.duel.reset();
      break;
  }
}

void answer_in_combat(Referee& referee, Ask ask, Option option) {
  Flow& flow = referee.now;
  if (ask.prompt == Prompt::Attack) {
    attack(referee, *std::exchange(flow.charger, std::nullopt), option.figure(), true);
  } else if (ask.prompt == Prompt::SecondShot) {
    flow.volley->first_target.reset();
    if (option != Kind::Done) attack(referee, flow.volley->shooter, option.figure(), false);
  } else if (ask.prompt == Prompt::Shield) {
    flow.duel->defender = option.figure();
    declare(referee, *flow.duel);
  } else {
    if (option.kind() == Kind::Play) boost(referee, ask.player.side, option.card());
    flow.duel->fights_back = option == Kind::FightBack;
    flow.duel->step = base::successor(flow.duel->step);
  }
}

}  // namespace mars
