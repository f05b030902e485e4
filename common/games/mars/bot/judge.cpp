#include "common/games/mars/bot/judge.hpp"

#include <algorithm>
#include <limits>

#include "common/games/mars/bot/worth.hpp"
#include "common/games/mars/rules/actions.hpp"
#include "common/games/mars/rules/card_options.hpp"
#include "common/games/mars/rules/decision.hpp"
#include "common/games/mars/rules/movement.hpp"

namespace mars {
namespace {

using Kind = Option::Kind;

constexpr float kKeepingABoost = 0.13F;
// Figures will still be there next turn, but the round may end before a card has its chance.
constexpr float kCardsFirst = 0.5F;
constexpr float kMisjudgement = 1.6F;

float prowess(const Profile& profile) {
  const auto skill = [](std::optional<Needs> needs) {
    return needs ? kDieFaces + 1 - std::to_underlying(*needs) : 0;
  };
  const int shooting = profile.gun ? skill(profile.gun->needs) : 0;
  return kRattling * static_cast<float>(2 * shooting + skill(profile.fight) +
                                        skill(profile.survive) + profile.heroic_points);
}

}  // namespace

Judge::Judge(const Position& position)
    : position_(position),
      ask_(position.flow.asking.value()),
      tactics_(position, ask_.player.side),
      cards_(position, ask_.player.side, tactics_) {}

Ratings Judge::rate(const Options& options, const Draft& draft) {
  Ratings rated;
  for (const Option option : options) rated.push_back(rate(draft, option));
  return rated;
}

Rated Judge::rate(Draft draft, Option option) {
  draft.push_back(option);
  if (option.kind() == Kind::Piece) return {option, 0, draft};
  if (option.kind() == Kind::Select) {
    const Tactics::Action best = tactics_.best_action({.figure = option.figure()});
    draft.push_back(best.option);
    return {option, best.gain + 0.01F, draft};
  }
  const std::optional<Decision> next = next_step(position_, draft);
  if (!next) return {option, rate_whole(draft), draft};
  Rated best{option, std::numeric_limits<float>::lowest(), draft};
  for (const Option each : next->options) {
    const Rated rated = rate(draft, each);
    if (rated.gain > best.gain) best = {option, rated.gain, rated.plan};
  }
  return best;
}

float Judge::rate_whole(const Draft& draft) {
  const Option option = draft[0];
  if (option.kind() == Kind::Select || ask_.prompt == Prompt::Act) {
    return tactics_.gain(activation_in(position_.flow, draft).value(), draft);
  }
  if (position_.flow.duel) return rate_in_duel(option);
  if (option == Kind::Done || option == Kind::EndTurn || option == Kind::PassRound) return 0;
  switch (ask_.prompt) {
    case Prompt::Turn: {
      const float gain = cards_.gain(draft);
      return gain > 0 ? gain + kCardsFirst : gain;
    }
    case Prompt::Orient: return shelter_after(option.quarters());
    case Prompt::ChooseHero:
    case Prompt::Recall: return prowess(position_.content[option.profile()]);
    case Prompt::Deploy:
      return option == Kind::DeployRest
                 ? -100
                 : tactics_.footing(next_to_deploy(position_).value(), option.square());
    case Prompt::Authority: {
      const FigureId figure = claimants(position_, ask_.player.side).front();
      return tactics_.best_action({.figure = figure}).gain / 2 - cost_of_a_point(position_, figure);
    }
    case Prompt::Tinker: return position_.scenario.has_counters ? -1 : 1;
    case Prompt::Attack:
      return worth_of_fight(
          position_,
          {.attacker = *position_.flow.charger, .defender = option.figure(), .moved_in = true});
    case Prompt::SecondShot: return tactics_.gain_of_shot(position_.flow.volley->shooter, option);
    default: return cards_.is_worth_keeping(option.card()) ? -1 : 1;
  }
}

float Judge::rate_in_duel(Option option) const {
  const Side side = ask_.player.side;
  Duel duel = *position_.flow.duel;
  float cost = 0;
  if (option.kind() == Kind::Pick) duel.defender = option.figure();
  if (option.kind() == Kind::Play) {
    duel.boosts[side] = static_cast<std::uint8_t>(boost_for(position_, side, option.card())->dice);
    cost = kKeepingABoost;
  }
  duel.fights_back = option == Kind::FightBack;
  const bool is_settled = position_.flow.volley || ask_.prompt == Prompt::Defend;
  const float to_the_attacker =
      is_settled ? worth_of(position_, forecast_duel(position_, duel), duel.attacker)
                 : worth_of_fight(position_, duel);
  return (position_.side_of(duel.attacker) == side ? to_the_attacker : -to_the_attacker) - cost;
}

// Short guns do best among walls, so it counts the enemies that would not see its own ground.
float Judge::shelter_after(int quarters) const {
  const Scenario& scenario = position_.scenario;
  const Terrain terrain = scenario.oriented(position_.field.terrain, quarters);
  Squares ground;
  for (const Force& force : scenario.forces) {
    if (force.side == ask_.player.side) ground |= force.squares | terrain.steps_from(force.squares);
  }
  float blind = 0;
  for (const Force& force : scenario.forces) {
    for (const Square from : force.side == ask_.player.side ? Squares{} : force.squares) {
      const Squares hidden = ground.where(
          [&](Square to) { return sight_between(terrain, {}, from, to) == Sight::Blocked; });
      blind += static_cast<float>(force.figures * hidden.count()) /
               static_cast<float>(force.squares.count() * ground.count());
    }
  }
  return kRattling * blind;
}

Options sensible_options(const Position& position, const Hand& hand, const Draft& draft) {
  const Prompt prompt = position.flow.asking.value().prompt;
  if (prompt == Prompt::Divide || (prompt == Prompt::Arrange && draft.empty())) return {Kind::Done};
  Options options = decision(position, hand, draft).options;
  options.remove(Kind::Back);
  return options;
}

Option normal_choice(const Position& position, const Hand& hand, const Draft& draft) {
  const Options options = sensible_options(position, hand, draft);
  if (options.size() == 1) return options[0];
  return std::ranges::max(Judge(position).rate(options, draft), {}, &Rated::gain).option;
}

Option careless_choice(const Position& position, const Hand& hand, const Draft& draft,
                       game::Random& random) {
  const Options options = sensible_options(position, hand, draft);
  if (options.size() == 1) return options[0];
  Ratings rated = Judge(position).rate(options, draft);
  for (Rated& each : rated)
    each.gain += kMisjudgement * static_cast<float>(random.below(100)) / 100;
  return std::ranges::max(rated, {}, &Rated::gain).option;
}

}  // namespace mars
