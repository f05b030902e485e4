#include "common/games/mars/rules/briefing.hpp"

#include "common/games/mars/rules/actions.hpp"
#include "common/games/mars/rules/card_options.hpp"
#include "common/games/mars/rules/decision.hpp"
#include "common/games/mars/rules/odds.hpp"

namespace mars {
namespace {

using Kind = Option::Kind;
using Forecasts = std::vector<Forecast>;

// Once for each way in which it may be met.
void add_fights(const Position& position, Duel fight, Forecasts& out) {
  for (const bool fights_back : {true, false}) {
    fight.fights_back = fights_back;
    if (fights_back && !may_fight_back(position, fight.defender)) continue;
    out.push_back(forecast_fight(position, fight));
  }
}

void add_attacks(const Position& position, FigureId figure, Option option, Forecasts& out) {
  const Side enemy = enemy_of(position.side_of(figure));
  if (option.kind() == Kind::Fight) {
    add_fights(position,
               {.attacker = figure,
                .defender = option.figure(),
                .moved_in = position.flow.charger == figure},
               out);
  } else if (option.kind() == Kind::Move && position.profile(figure).fight) {
    for (const FigureId foe :
         position.distinct(position.targets_among(position.in(option.square(), enemy)))) {
      add_fights(position, {.attacker = figure, .defender = foe, .moved_in = true}, out);
    }
  } else if (option.kind() == Kind::Shoot || option.kind() == Kind::Aim) {
    const Gun gun = position.gun_of(figure, option.weapon()).value();
    const Square there = position.square_of(option.figure());
    const Sight sight = position.sight(position.square_of(figure), there);
    const Figures all = position.in(there, enemy);
    const bool is_shielded = !position.with(Skill::Brave, all - position.field.rattled).empty();
    Figures targets =
        is_shielded ? position.distinct(position.exposed(all)) : Figures{option.figure()};
    if (gun.freezes) targets = all;
    for (const FigureId target : targets) {
      out.push_back(forecast_shot(position, figure, gun, sight, target,
                                  option.kind() == Kind::Aim ? Edge::Aimed : Edge::None));
    }
  }
}

void add_duel(const Position& position, Side side, Option option, Forecasts& out) {
  Duel duel = *position.flow.duel;
  if (option.kind() == Kind::Pick) duel.defender = option.figure();
  if (option.kind() == Kind::Play) {
    duel.boosts[side] = static_cast<std::uint8_t>(boost_for(position, side, option.card())->dice);
  }
  duel.fights_back = option == Kind::FightBack;
  if (position.flow.volley || duel.step == Duel::Step::Defend) {
    out.push_back(forecast_duel(position, duel));
  } else {
    add_fights(position, duel, out);
  }
}

// Only where the option settles which squares are hit.
void add_strike(const Position& position, const Strike& strike, Draft draft, Option option,
                Forecasts& out) {
  draft.push_back(option);
  const std::optional<Option> point = step_of(draft, Kind::Point);
  if (!point || next_step(position, draft)) return;
  for (const FigureId target : position.in(area_of(strike, point->square(), option.direction()))) {
    out.push_back(forecast_strike(position, strike, target));
  }
}

std::optional<FigureId> actor_in(const Flow& flow, const Draft& draft) {
  if (flow.volley) return flow.volley->shooter;
  if (flow.charger) return flow.charger;
  if (const auto picked = step_of(draft, Kind::Pick)) return picked->figure();
  const std::optional<Activation> activation = activation_in(flow, draft);
  return activation ? std::optional(activation->figure) : std::nullopt;
}

Forecasts forecasts_for(const Position& position, const View& view, Option option) {
  const Side side = view.viewer->side;
  const Prompt prompt = position.flow.asking->prompt;
  Forecasts out;
  if (option == Kind::Back) return out;
  if (prompt == Prompt::Shield || prompt == Prompt::Boost || prompt == Prompt::Defend) {
    add_duel(position, side, option, out);
  } else if (const Strike* strike = strike_in(position, side, view.draft)) {
    add_strike(position, *strike, view.draft, option, out);
  } else if (const std::optional<FigureId> actor = actor_in(position.flow, view.draft)) {
    add_attacks(position, *actor, option, out);
  }
  out.resize(std::min(out.size(), kMaxForecasts));
  return out;
}

}  // namespace

Forecast forecast_shot(FigureId target, Pool attack, Pool defence, int armour) {
  const float kills = chance_to_beat(attack, defence, armour);
  return {.target = target,
          .attack = attack,
          .defence = defence,
          .kills = kills,
          .rattles = armour > 0 ? chance_to_beat(attack, defence) - kills : 0};
}

Forecast forecast_shot(const Position& position, FigureId shooter, const Gun& gun, Sight sight,
                       FigureId target, Edge edge, PerSide<std::uint8_t> boosts) {
  const Side side = position.side_of(shooter);
  Forecast forecast = forecast_shot(
      target, boosted(shooting_pool(position, shooter, gun, sight, target, edge), boosts[side]),
      boosted(surviving_pool(position, target), boosts[enemy_of(side)]),
      armour_of(position, target, position.has(shooter, Skill::ArmourPiercing)));
  forecast.sight = sight;
  return forecast;
}

Forecast forecast_strike(const Position& position, const Strike& strike, FigureId target) {
  return forecast_shot(target, striking_pool(strike), surviving_pool(position, target),
                       armour_of(position, target, strike.pierces));
}

Forecast forecast_fight(const Position& position, const Duel& fight) {
  const Square square = position.square_of(fight.defender);
  const Side side = position.side_of(fight.attacker);
  const Pool attack =
      boosted(fighting_pool(position, fight.attacker, square, fight.defender, Test::Fight,
                            fight.moved_in ? Edge::MovedIn : Edge::None),
              fight.boosts[side]);
  const Pool defence = boosted(fighting_pool(position, fight.defender, square, fight.attacker,
                                             fight.fights_back ? Test::Fight : Test::Survive),
                               fight.boosts[enemy_of(side)]);
  return {.target = fight.defender,
          .attack = attack,
          .defence = defence,
          .is_fought_back = fight.fights_back,
          .kills = chance_to_beat(attack, defence),
          .backfires = fight.fights_back ? chance_to_beat(defence, attack) : 0};
}

Forecast forecast_duel(const Position& position, const Duel& duel) {
  const std::optional<Volley>& volley = position.flow.volley;
  if (!volley) return forecast_fight(position, duel);
  return forecast_shot(position, duel.attacker,
                       position.gun_of(duel.attacker, volley->weapon).value(),
                       position.sight(position.square_of(duel.attacker), volley->square),
                       duel.defender, volley->is_aimed ? Edge::Aimed : Edge::None, duel.boosts);
}

Briefing brief(const Content& content, const View& view) {
  const Position position(content, view.board);
  const Decision open = decision(position, view.hand, view.draft);
  Briefing briefing{.prompt = open.prompt};
  briefing.offers.reserve(open.options.size());
  for (const Option option : open.options) {
    briefing.offers.push_back({option, forecasts_for(position, view, option)});
  }
  return briefing;
}

}  // namespace mars
